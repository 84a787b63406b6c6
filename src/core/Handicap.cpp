#include "core/Handicap.h"

namespace fangkuai {

Force Handicap::forceOf(Seat seat) const
{
    // Set from what `./dev bench handicap` measures. Replays depend on them.
    static constexpr std::array<int, steps.most> bonuses{25, 75, 160, 225, 300, 400, 500, 650, 860, 1100};
    static constexpr std::array<int, steps.most> percents{100, 100, 65, 55, 45, 45, 35, 25, 15, 10};
    const int index = step - steps.least;
    return seat == helped ? Force{.bonusForLine = bonuses[index]} : Force{.percent = percents[index]};
}

} // namespace fangkuai
