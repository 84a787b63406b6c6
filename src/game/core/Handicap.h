#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

/// How hard one seat hits. Parts of a row add up from clear to clear.
struct AttackScale {
    /// Of the attack that the rules give a clear.
    int percent = 100;
    /// In hundredths of a row, on top of that.
    int bonusForLine = 0;
};

/// Evens out a match: the weaker seat attacks with every line that it clears, and the stronger one's attacks shrink.
struct Handicap {
    static constexpr Range<int> steps{1, 10};

    Seat helped = Seat::First;
    int step = steps.least;

    [[nodiscard]] AttackScale scaleOf(Seat seat) const;

    friend bool operator==(Handicap, Handicap) = default;
};

} // namespace fangkuai
