#pragma once

#include "ai/coach/PayOff.h"
#include "ai/coach/Reason.h"

namespace fangkuai::coach {

/// The figures behind a reason. Each reason sets only those that it needs.
struct Evidence {
    /// A number of cells or of rows.
    int count = 0;
    /// Columns count from 0 at the left wall.
    int column = 0;
    /// How many pieces after the move the fault shows.
    int later = 0;
    /// The piece that is left without a place.
    PieceType piece = PieceType::I;

    friend bool operator==(const Evidence&, const Evidence&) = default;
};

struct Diagnosis {
    Reason reason = Reason::CoversHole;
    Evidence evidence{};
    /// The pay-off of the better variation that bears the reason out, if the reason needs one.
    std::optional<PayOff> shown{};
};

/// Returns the plainest thing that \a played does wrong and \a better does not, or nothing if there is none that a
/// player of that \a proficiency should hear of. Both should go only as far as the pieces in sight, so that nobody is
/// blamed for what they could not know.
std::optional<Diagnosis> diagnose(const Problem& problem, std::span<const VariationStep> played,
                                  std::span<const VariationStep> better, Proficiency proficiency);

} // namespace fangkuai::coach
