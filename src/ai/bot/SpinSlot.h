#pragma once

#include "ai/moves/Field.h"

namespace fangkuai::bot {

/// A place under a roof that a T could be spun into from the surface.
struct SpinSlot {
    Cells cells{};
    /// How many rows the T would complete.
    int rows = 0;
    /// Whether the T stands on its side, as in a triple, rather than pointing down.
    bool upright = false;

    [[nodiscard]] Column rowsSpanned() const
    {
        Column spanned = 0;
        for (const Point cell : cells)
            spanned |= Column{1} << cell.y;
        return spanned;
    }
};

/// Returns the slot that clears the most rows. It matches the two usual patterns, which is far cheaper than generating
/// placements. It looks for a roof in each column x for which bit x of \a columns is set.
std::optional<SpinSlot> bestSpinSlot(const Field& field, unsigned columns);

} // namespace fangkuai::bot
