#include "game/core/Handicap.h"

#include <algorithm>
#include <cstdlib>

namespace fangkuai {

AttackScale Handicap::scaleOf(Seat seat) const
{
    // These are set from what `./dev bench handicap` measures. Stored replays depend on them.
    static constexpr std::array<int, steps.most> bonuses{25, 60, 160, 220, 280, 340, 450, 570, 860, 1100};
    static constexpr std::array<int, steps.most> percents{100, 100, 65, 55, 50, 45, 35, 30, 15, 10};
    const int index = step - steps.least;
    return seat == helped ? AttackScale{.bonusForLine = bonuses[index]} : AttackScale{.percent = percents[index]};
}

int signedStepOf(std::optional<Handicap> handicap)
{
    return handicap ? (handicap->helped == Seat::First ? -handicap->step : handicap->step) : 0;
}

std::optional<Handicap> handicapAt(int signedStep)
{
    if (signedStep == 0)
        return std::nullopt;
    return Handicap{signedStep < 0 ? Seat::First : Seat::Second, std::min(std::abs(signedStep), Handicap::steps.most)};
}

std::optional<Handicap> movedToward(Seat seat, std::optional<Handicap> handicap)
{
    return handicapAt(signedStepOf(handicap) + (seat == Seat::First ? -1 : 1));
}

} // namespace fangkuai
