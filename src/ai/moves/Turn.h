#pragma once

#include "ai/moves/Hold.h"
#include "ai/moves/Plan.h"
#include "ai/moves/Position.h"

namespace fangkuai {

/// The state of a game between two pieces. Unlike a Game it has no clock and no keys, so a move simply yields the next
/// turn. The searches, which copy millions of states, keep packed forms of it.
struct Turn {
    RuleSet rules = rulesets::modern;
    int level = 1;
    Board board{};
    /// The piece to play, and then those that are known to follow it. It may be empty.
    std::vector<Dealt> queue{};
    std::optional<PieceType> heldPiece{};
    Chain chain{};
    int waitingGarbage = 0;
    /// What the move that led to this turn cleared, and the rows of its attack.
    Clear lastClear{};
    int lastAttack = 0;

    [[nodiscard]] TakenPiece take(bool useHold) const { return takePiece(queue, heldPiece, useHold); }
    /// Returns a plan for \a placement that uses the hold only if the piece in play is of another type.
    [[nodiscard]] Plan planFor(const Placement& placement) const;
    /// Returns the next turn. It does not check that \a move is legal, the level stays, and no garbage rises.
    [[nodiscard]] Turn after(const Plan& move) const;
    /// Returns the position as the first piece of the queue appears, with no key held. In a game that counts frames, it
    /// is the position at the start of the delay before that.
    [[nodiscard]] Position position() const;
};

} // namespace fangkuai
