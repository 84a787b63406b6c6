#pragma once

#include "ai/coach/Diagnosis.h"

namespace fangkuai::coach {

/// A better move and what comes of it.
struct Advice {
    /// The move, then up to six more.
    Variation line{};
    PayOff payOff{};

    friend bool operator==(const Advice&, const Advice&) = default;
};

/// Why one move is worse than another.
struct Explanation {
    Reason reason = Reason::CoversHole;
    /// The worse move, as a step from the same position.
    VariationStep played{};
    Advice advice{};
    Evidence evidence{};

    friend bool operator==(const Explanation&, const Explanation&) = default;
};

/// Plays \a plans, of which the first must be in reach, and says what they bring. They may end early: the line goes on
/// through the problem's queue, and ends after the pay-off, with the fourth piece at the earliest.
Advice adviceOf(const Problem& problem, std::span<const Plan> plans);

/// \a played is a move and the best that can follow it. None if nothing that a person could see tells the two apart.
std::optional<Explanation> explain(const Problem& problem, std::span<const Plan> played, std::span<const Plan> better);

} // namespace fangkuai::coach
