#pragma once

#include "game/core/Vocabulary.h"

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

} // namespace fangkuai
