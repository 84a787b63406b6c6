#include "ai/coach/Proficiency.h"

#include "game/core/Notation.h"

#include <algorithm>

namespace fangkuai::coach {
namespace {

constexpr auto proficiencyNames = std::to_array<std::string_view>({"beginner", "stacker", "spinner", "expert"});

} // namespace

std::string_view nameOf(Proficiency proficiency)
{
    return proficiencyNames[indexOf(proficiency)];
}

std::optional<Proficiency> proficiencyNamed(std::string_view name)
{
    return valueNamed<Proficiency>(proficiencyNames, name);
}

Habits Habits::in(const Tally& tally)
{
    const auto& spins = tally.clears[indexOf(Spin::Full)];
    return {.pieces = tally.pieces, .quads = tally.linesInQuads() / 4, .tSpins = spins[2] + spins[3]};
}

void Habits::add(const Clear& clear, bool usedHold)
{
    ++pieces;
    holds += usedHold ? 1 : 0;
    quads += clear.rows >= 4 ? 1 : 0;
    tSpins += clear.spin == Spin::Full && clear.rows >= 2 ? 1 : 0;
}

Habits Habits::followedBy(const Habits& later, Aim aim) const
{
    if (!valuesSpins(aim) && later.proficiency() < proficiency())
        return *this;
    constexpr std::int64_t piecesRemembered = 1000;
    const std::int64_t all = std::max(std::int64_t{pieces} + later.pieces, piecesRemembered);
    const auto sum = [&](int Habits::* count) {
        return static_cast<int>(((std::int64_t{this->*count} + later.*count) * piecesRemembered + all / 2) / all);
    };
    return {sum(&Habits::pieces), sum(&Habits::holds), sum(&Habits::quads), sum(&Habits::tSpins)};
}

Proficiency Habits::proficiency() const
{
    const auto comesEvery = [this](int count, std::int64_t period) { return count > 0 && count * period >= pieces; };
    // A rehearsed opener brings a T-spin or two, even to someone who cannot build a slot later.
    if (tSpins >= 3 && comesEvery(tSpins, 20))
        return Proficiency::Expert;
    if (comesEvery(tSpins, 60))
        return Proficiency::Spinner;
    return comesEvery(holds, 12) || comesEvery(quads, 40) ? Proficiency::Stacker : Proficiency::Beginner;
}

} // namespace fangkuai::coach
