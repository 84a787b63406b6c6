// The Console rule set as data. ConsoleMotion runs its frames, and docs/frame-rules.md describes both.
#include "game/core/Rules.h"

#include <algorithm>

namespace fangkuai {
namespace {

Rotation consoleRotation()
{
    // The origin is the pivot: in each picture, the third cell of the third row.
    constexpr Point pivot{2, 1};
    static constexpr ByPiece<std::array<unsigned, 4>> pictures{{
        {0x00F0, 0x2222, 0x00F0, 0x2222},
        {0x0066, 0x0066, 0x0066, 0x0066},
        {0x0072, 0x0262, 0x0270, 0x0232},
        {0x0036, 0x0231, 0x0036, 0x0231},
        {0x0063, 0x0132, 0x0063, 0x0132},
        {0x0071, 0x0226, 0x0470, 0x0322},
        {0x0074, 0x0622, 0x0170, 0x0223},
    }};
    return Rotation::ofPictures(pictures, pivot, {5, 19}, {{0, 0}});
}

int consoleLevel(const Levelling::Inputs& inputs)
{
    const int firstRise = std::min({10 * inputs.start + 10, std::max(100, 10 * inputs.start - 50), 200});
    return inputs.start + (inputs.lines < firstRise ? 0 : 1 + (inputs.lines - firstRise) / linesPerLevel);
}

/// Adds the soft drop's points with the 8-bit game's faulty carry: it added a binary number to a decimal score.
std::int64_t withSoftDrop(std::int64_t score, int pushes)
{
    const int payment = std::max(pushes - 1, 0);
    const std::int64_t paid = score + payment - (score % 10 + payment >= 16 ? 6 : 0);
    return paid / 100 == score / 100 ? paid : paid - paid % 10;
}

std::int64_t consolePoints(const Scoring::Inputs& inputs)
{
    constexpr std::array<std::int64_t, 5> byRows{0, 40, 100, 300, 1200};
    constexpr std::int64_t highestScore = 999'999;
    const std::int64_t score =
        withSoftDrop(inputs.scoreBefore, inputs.softDropCount) + byRows.at(inputs.clear.rows) * (inputs.levelAfter + 1);
    return std::min(score, highestScore) - inputs.scoreBefore;
}

} // namespace

const Rules& consoleRules()
{
    static const Rules rules{
        .set = rulesets::console,
        .name = "console",
        .actions = {Action::Left, Action::Right, Action::Down, Action::Rotate, Action::RotateBack},
        .visibleRows = 20,
        .keptRows = 20,
        .ghostBelowLevel = 0,
        .dealing = {Dealing::Method::SeldomTwice, 1},
        .rotation = consoleRotation(),
        .timing = FrameTiming{600'988, ConsoleMotion()},
        .scoring = {.points = consolePoints},
        .levelling = {.first = 0, .starts = {0, 29}, .afterLock = consoleLevel},
    };
    return rules;
}

} // namespace fangkuai
