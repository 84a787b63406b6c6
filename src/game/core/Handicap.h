#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

/// Scales one seat's attacks. Fractions of a row carry over from one clear to the next.
struct AttackScale {
    /// The share that is sent of the attack which the rules give a clear.
    int percent = 100;
    /// What each cleared line adds to that, in hundredths of a row.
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

/// Returns \a handicap as one number: its step, negative if it helps the first seat, and 0 for none.
int signedStepOf(std::optional<Handicap> handicap);
/// Reverses signedStepOf(). A number beyond the last step gives that step.
std::optional<Handicap> handicapAt(int signedStep);
/// Returns the handicap that is one step better for \a seat.
std::optional<Handicap> movedToward(Seat seat, std::optional<Handicap> handicap);

} // namespace fangkuai
