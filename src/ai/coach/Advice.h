#pragma once

#include "ai/coach/Diagnosis.h"

namespace fangkuai::coach {

/// A better move and what comes of it.
struct Advice {
    /// The better move, and then up to six more.
    Variation variation{};
    PayOff payOff{};

    struct ShapePiece {
        PieceType type;
        Cells cells;
    };

    /// Returns the pieces after the first that lead to the pay-off, placed on the first step's board as if no row had
    /// been cleared. If the pay-off is only a tidy stack, two pieces show it.
    [[nodiscard]] std::vector<ShapePiece> finishedShape() const;

    friend bool operator==(const Advice&, const Advice&) = default;
};

/// Why one move is worse than another.
struct Explanation {
    Reason reason = Reason::CoversHole;
    /// The worse move, as a step from the same position.
    VariationStep played{};
    Advice advice{};
    Evidence evidence{};
    /// Whether the keys show that the player meant another move, and missed it by one key.
    bool isSlip = false;

    friend bool operator==(const Explanation&, const Explanation&) = default;
};

/// Plays \a plans, of which the first must be in reach, and says what they bring. If they end early, a player of
/// that \a proficiency plays on through the problem's queue. The line ends with its best pay-off, but not before the
/// fourth piece. The pay-off that the advice names lies within those four.
Advice adviceOf(const Problem& problem, std::span<const Plan> plans, Proficiency proficiency);

/// Explains why \a played is worse than \a better, each of which is a move and the best that can follow it. Returns
/// nothing if no difference that a player of that \a proficiency could see tells them apart.
std::optional<Explanation> explain(const Problem& problem, std::span<const Plan> played, std::span<const Plan> better,
                                   Proficiency proficiency);

} // namespace fangkuai::coach
