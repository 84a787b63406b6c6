#pragma once

#include "bot/Field.h"

namespace fangkuai::bot {

/// A place under a roof that a T could be spun into from the surface.
struct SpinSlot {
    Cells cells{};
    /// The rows that the T would complete.
    int rows = 0;
    /// On its side, as in a triple, rather than pointing down.
    bool upright = false;
};

/// The slot that clears most. It goes by the two usual patterns, which is far cheaper than generating placements.
std::optional<SpinSlot> bestSpinSlot(const Field& field, const Heights& heights);

} // namespace fangkuai::bot
