#pragma once

#include "ai/moves/Field.h"
#include "game/core/Scoring.h"

namespace fangkuai::bot {

/// The part of a Turn that the evaluation looks at, packed so that a search can copy it cheaply.
struct BoardState {
    Field field{};
    Chain chain{};
    std::optional<PieceType> heldPiece{};
    /// How many rows at the bottom of the field are garbage.
    int garbageRows = 0;
    int waitingGarbage = 0;
    /// How many turns remain until the queue brings a T. It is a guess if none is in sight.
    int turnsToT = 0;
    /// Rows of garbage that rose during the search. Their holes are unknown, so they lie unseen below the field's
    /// floor.
    int risenRows = 0;

    /// Returns the height that the stack will reach if no more garbage is cancelled.
    [[nodiscard]] int threatenedHeight() const { return field.stackHeight() + risenRows + waitingGarbage; }
};

} // namespace fangkuai::bot
