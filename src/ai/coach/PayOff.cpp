#include "ai/coach/PayOff.h"

#include "ai/coach/Features.h"

namespace fangkuai::coach {
namespace {

using Steps = std::span<const VariationStep>;

std::optional<PayOff> featIn(Steps line, Aim aim)
{
    if (const auto step = firstStep(line, [](const VariationStep& each) { return each.clear.perfect; }))
        return payOffAt(line, *step);
    // An overhang looks like a slip until its spin is named, so that comes before a larger clear.
    for (int step = 1; step < std::ssize(line); ++step) {
        if (line[step].isSpinClear() && payOffAt(line, step).kind == PayOff::Kind::Roofs)
            return payOffAt(line, step);
    }
    const auto isLarge = [&](const VariationStep& each) {
        return each.clear.rows >= 4 || (valuesSpins(aim) && each.clear.spin == Spin::Full && each.clear.rows >= 2);
    };
    std::optional<int> step = firstStep(line, isLarge);
    if (!step && valuesSpins(aim))
        step = firstStep(line, &VariationStep::isSpinClear);
    return step ? std::optional(payOffAt(line, *step)) : std::nullopt;
}

/// The earliest step at which \a gain, of the line up to there, is at its greatest. None unless that is above 0.
template <class Gain>
std::optional<PayOff> greatest(PayOff::Kind kind, Steps line, Gain gain)
{
    PayOff best{kind};
    for (int step = 0; step < std::ssize(line); ++step) {
        if (const int count = gain(line.first(step + 1)); count > best.count)
            best = {kind, step, count};
    }
    return best.count > 0 ? std::optional(best) : std::nullopt;
}

int greyRowsDug(Steps line)
{
    return line.front().board.garbageRows() - line.back().after().garbageRows();
}

int holesMended(Steps line)
{
    return static_cast<int>(std::ssize(holesIn(line.front().board)) - std::ssize(holesIn(line.back().after())));
}

int rowsCleared(Steps line)
{
    int rows = 0;
    for (const VariationStep& step : line)
        rows += step.clear.rows;
    return rows;
}

} // namespace

std::optional<PayOff> slotBuiltIn(std::span<const VariationStep> line)
{
    for (int step = 0; step < std::ssize(line); ++step) {
        const std::optional<Slot> slot = slotIn(*line[step].rules, line[step].after());
        if (slot && slot->rows > 1 && partIn(line.first(step + 1), slot->piece) != Part::None)
            return PayOff{PayOff::Kind::SlotReady, step, slot->rows};
    }
    return std::nullopt;
}

PayOff payOffAt(std::span<const VariationStep> line, int step)
{
    using enum PayOff::Kind;
    const VariationStep& feat = line[step];
    if (step == 0 || !feat.isSpinClear() || feat.clear.perfect)
        return {Clear, step};
    const Part part = partIn(line.first(step), feat.plan.placement.piece);
    return {part == Part::Roof ? Roofs : (part == Part::Wall ? SetsUp : Clear), step};
}

PayOff payOffOf(std::span<const VariationStep> line, Aim aim)
{
    using enum PayOff::Kind;
    const std::optional<PayOff> digging = greatest(Digs, line, greyRowsDug);
    if (digging && aim == Aim::Dig)
        return *digging;
    if (const std::optional<PayOff> feat = featIn(line, aim))
        return *feat;
    if (const std::optional<PayOff> slot = valuesSpins(aim) ? slotBuiltIn(line) : std::nullopt)
        return *slot;
    if (digging)
        return *digging;
    if (const std::optional<PayOff> mending = greatest(Mends, line, holesMended))
        return *mending;
    if (valuesQuads(aim) && wellOf(line.front().board).depth < 4) {
        if (const auto step =
                firstStep(line, [](const VariationStep& each) { return wellOf(each.after()).depth >= 4; }))
            return {QuadReady, *step};
    }

    const auto makesHole = [](const VariationStep& each) { return !holesMadeBy(each).empty(); };
    const int length = static_cast<int>(line.size());
    const int clean = firstStep(line, makesHole).value_or(length);
    if (const auto rows = valuesQuads(aim) ? std::nullopt : greatest(CleanRows, line.first(clean), rowsCleared))
        return *rows;
    if (clean > 0)
        return {NoHoles, clean - 1};
    return greatest(Rows, line, rowsCleared).value_or(PayOff{Survives, length - 1});
}

} // namespace fangkuai::coach
