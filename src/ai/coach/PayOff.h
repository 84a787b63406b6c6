#pragma once

#include "ai/coach/Variation.h"

#include <algorithm>

namespace fangkuai::coach {

/// What a variation achieves.
struct PayOff {
    enum class Kind : std::uint8_t {
        Clear,     ///< The step is a perfect clear, a quad or a T-spin.
        SetsUp,    ///< It is a T-spin, and the first piece is part of its slot or its rows.
        Roofs,     ///< It is a T-spin into the cells that the first piece covers.
        SlotReady, ///< After it a T could spin and clear `count` rows, with the help of the first piece.
        QuadReady, ///< After it an I could clear four rows.
        Digs,      ///< By then `count` grey rows are gone.
        Mends,     ///< By then there are `count` holes fewer.
        Opens,     ///< By then the hole that the played move buries is open.
        Cancels,   ///< The step cancels `count` rows of waiting garbage.
        CleanRows, ///< By then `count` rows are gone, and no piece has made a hole.
        NoHoles,   ///< By then no piece has made a hole.
        Rows,      ///< By then `count` rows are gone.
        Survives,  ///< By then every piece has found room.
    };

    Kind kind = Kind::Clear;
    /// The index of the step in the variation.
    int step = 0;
    int count = 0;

    friend bool operator==(const PayOff&, const PayOff&) = default;
};

/// Returns the best thing that \a variation achieves for someone who plays for \a aim.
PayOff payOffOf(std::span<const VariationStep> variation, Aim aim);
/// Returns the pay-off for the perfect clear, quad or T-spin at \a step.
PayOff payOffAt(std::span<const VariationStep> variation, int step);

/// Whether rows are worth more to \a aim four at a time.
constexpr bool valuesQuads(Aim aim)
{
    return valuesSpins(aim) || aim == Aim::QuadsInReach || aim == Aim::QuadsOnASlope;
}

/// Returns the index of the first step of \a variation for which \a wanted is true.
template <class Predicate>
std::optional<int> firstStep(std::span<const VariationStep> variation, Predicate wanted)
{
    const auto found = std::ranges::find_if(variation, wanted);
    return found != variation.end() ? std::optional(static_cast<int>(found - variation.begin())) : std::nullopt;
}

} // namespace fangkuai::coach
