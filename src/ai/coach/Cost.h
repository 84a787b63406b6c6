#pragma once

#include "ai/coach/Advice.h"
#include "ai/coach/Sequel.h"

namespace fangkuai::coach {

/// What a mistake really cost, from what the player did next.
struct Cost {
    enum class Unit : std::uint8_t {
        Game,         ///< The game ended.
        PiecesToMend, ///< It took that many more pieces to fill or open the holes.
        TenthsToMend, ///< In a race, it took that many tenths of a second.
        RowsBlocked,  ///< That many rows kept a hole.
        RowsOfAttack, ///< The advised line attacks with that many rows more.
        RowsInFeats,  ///< It clears that many rows more by quads, spins and perfect clears.
        RowsCleared,  ///< It clears that many rows more.
        RowsHigher,   ///< The stack grew that many rows higher than in the advised line.
    };

    Unit unit = Unit::Game;
    int amount = 0;

    friend bool operator==(const Cost&, const Cost&) = default;
};

/// Returns nothing if the player's next pieces showed that the \a fault was none: they made good what it is said to
/// lose, or they did as well as the advised line.
std::optional<Cost> costOf(const Explanation& fault, const Sequel& sequel);

/// Whether the holes that the move makes were all used or opened by spins, with no small clear to pay for them.
bool paysOff(std::span<const VariationStep> real);

} // namespace fangkuai::coach
