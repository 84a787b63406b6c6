#include "ai/solver/Supply.h"

#include "ai/moves/Hold.h"

namespace fangkuai::solver {

Supply Supply::of(const Game& game)
{
    Supply supply{.held = game.heldPiece()};
    if (game.piece()) {
        supply.queue.push_back(game.piece()->type);
        supply.canHold = game.canHold();
    }
    for (const Dealt dealt : game.queue())
        supply.queue.push_back(dealt.type);
    return supply;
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
