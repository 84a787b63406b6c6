#include "game/core/Handicap.h"

namespace fangkuai {

AttackScale Handicap::scaleOf(Seat seat) const
{
    // These are set from what `./dev bench handicap` measures. Stored replays depend on them.
    static constexpr std::array<int, steps.most> bonuses{25, 60, 160, 220, 280, 340, 450, 570, 860, 1100};
    static constexpr std::array<int, steps.most> percents{100, 100, 65, 55, 50, 45, 35, 30, 15, 10};
    const int index = step - steps.least;
    return seat == helped ? AttackScale{.bonusForLine = bonuses[index]} : AttackScale{.percent = percents[index]};
}

} // namespace fangkuai
