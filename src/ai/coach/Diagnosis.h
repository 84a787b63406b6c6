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
    /// The pay-off that the better variation has and the played one misses, if that is the reason.
    std::optional<PayOff> missed{};
};

/// Returns the plainest thing that \a played does wrong and \a better does not, or nothing if there is none. Both
/// should go only as far as the pieces in sight, so that nobody is blamed for what they could not know.
std::optional<Diagnosis> diagnose(const Problem& problem, std::span<const VariationStep> played,
                                  std::span<const VariationStep> better);

} // namespace fangkuai::coach
