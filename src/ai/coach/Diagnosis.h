#pragma once

#include "ai/coach/PayOff.h"
#include "ai/coach/Reason.h"

namespace fangkuai::coach {

/// The figures behind a reason. docs/advice.md says which reason has which.
struct Evidence {
    /// Of cells or rows.
    int count = 0;
    /// From 0 at the left wall.
    int column = 0;
    /// How many pieces after the move it shows.
    int later = 0;
    /// The one that is left without a place.
    PieceType piece = PieceType::I;

    friend bool operator==(const Evidence&, const Evidence&) = default;
};

struct Diagnosis {
    Reason reason = Reason::CoversHole;
    Evidence evidence{};
    /// What the better line has and the played one misses, if that is the reason.
    std::optional<PayOff> missed{};
};

/// The plainest thing that \a played does wrong and \a better does not. Both go as far as the pieces in sight, so that
/// nobody is blamed for what they could not know. None if there is nothing to point at.
std::optional<Diagnosis> diagnose(const Problem& problem, std::span<const VariationStep> played,
                                  std::span<const VariationStep> better);

} // namespace fangkuai::coach
