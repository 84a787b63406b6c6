#pragma once

#include "game/core/Vocabulary.h"

#include <vector>

namespace fangkuai {

/// Where a piece locks, and what its last movement counts as.
struct Placement {
    Piece piece{};
    Spin spin = Spin::None;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// What to do with one turn.
struct Plan {
    Placement placement{};
    bool useHold = false;

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// Placements in the order of play, each on the board that the earlier ones have left. The hold is
/// used exactly when a placement is not of the piece in play.
using Solution = std::vector<Placement>;

} // namespace fangkuai
