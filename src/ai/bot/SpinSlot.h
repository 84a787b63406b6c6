#pragma once

#include "ai/moves/Field.h"

namespace fangkuai::bot {

/// A place under a roof that a T could be spun into from the surface.
struct SpinSlot {
    Cells cells{};
    /// The rows that the T would complete.
    int rows = 0;
    /// On its side, as in a triple, rather than pointing down.
    bool upright = false;

    [[nodiscard]] Column rowsSpanned() const
    {
        Column spanned = 0;
        for (const Point cell : cells)
            spanned |= Column{1} << cell.y;
        return spanned;
    }
};

/// The slot that clears most. It goes by the two usual patterns, which is far cheaper than generating placements.
/// It looks for a roof in each column x for which bit x of \a columns is set.
std::optional<SpinSlot> bestSpinSlot(const Field& field, unsigned columns);

} // namespace fangkuai::bot
