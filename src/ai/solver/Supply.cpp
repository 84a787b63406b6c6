#include "ai/solver/Supply.h"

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
    if (queue.empty())
        return held == type ? std::optional(Supply()) : std::nullopt;
    if (queue.front() == type)
        return Supply{{queue.begin() + 1, queue.end()}, held};
    if (canHold && held == type)
        return Supply{{queue.begin() + 1, queue.end()}, queue.front()};
    if (canHold && !held && queue.size() > 1 && queue[1] == type)
        return Supply{{queue.begin() + 2, queue.end()}, queue.front()};
    return std::nullopt;
}

} // namespace fangkuai::solver
