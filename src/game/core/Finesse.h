#pragma once

#include "game/core/Rules.h"

namespace fangkuai {

/// One use of a key on the way to a placement. Finesse is the skill of needing no more of them than necessary.
struct KeyUse {
    Action action = Action::Drop;
    /// Whether Left, Right or Down stays down until the piece goes no further, instead of moving it by one cell.
    bool isHeld = false;

    friend bool operator==(KeyUse, KeyUse) = default;
};

/// Returns the fewest presses that take a new piece to the columns and shape of \a piece on an empty board. The \a
/// rules must judge finesse.
const std::vector<KeyUse>& shortestKeys(const Rules& rules, const Piece& piece);

/// Returns how many keys a press of \a action counts as in finesse.
int finesseCost(Action action);

} // namespace fangkuai
