#include "ai/solver/Supply.h"

#include "ai/moves/Hold.h"

namespace fangkuai::solver {

Supply Supply::of(const Game& game)
{
    return {typesOf(game.queue(), game.piece()), game.heldPiece(), !game.piece() || game.canHold()};
}

std::optional<Supply> Supply::after(PieceType type) const
{
    const bool useHold = needsHold(type);
    const TakenPiece taken = takePiece(queue, held, useHold);
    if (!taken.piece || taken.piece->type != type || (useHold && !canHold && !queue.empty()))
        return std::nullopt;
    return Supply{{queue.begin() + taken.fromQueue, queue.end()}, taken.heldAfter};
}

} // namespace fangkuai::solver
