#include "ai/moves/Turn.h"

#include <algorithm>

namespace fangkuai {

Plan Turn::planFor(const Placement& placement) const
{
    return {placement, queue.empty() || queue.front().type != placement.piece.type};
}

Turn Turn::after(const Plan& move) const
{
    const auto& [piece, spin] = move.placement;
    const TakenPiece taken = take(move.useHold);
    Turn next = *this;
    next.queue.erase(next.queue.begin(), next.queue.begin() + taken.fromQueue);
    next.heldPiece = taken.heldAfter;

    next.board.place(rules->cells(piece), piece.type, rules->keptRows);
    const int rows = static_cast<int>(next.board.fullRows().count());
    const bool clearsGarbage = next.board.hasFullGarbageRow();
    next.board.removeFullRows();
    next.lastClear = rules->scoring.judge(next.chain, rows, spin, next.board.stackHeight() == 0);
    next.lastAttack = rules->scoring.attackOf({next.lastClear, chain.difficultInARow, clearsGarbage}).total();
    next.waitingGarbage = std::max(waitingGarbage - next.lastAttack, 0);
    return next;
}

Position Turn::position() const
{
    // A new game at this level supplies all that depends on the speed.
    Position position = Position::of(Game(*rules, {.level = level})).value();
    const Piece spawned = rules->spawned(queue.front().type, queue.front().rotation);
    position.board = board;
    position.piece = position.frameState ? spawned : rules->entered(board, queue.front()).value_or(spawned);
    position.lockCount = {0, lowestRow(rules->cells(position.piece))};
    position.heldPiece = heldPiece;
    position.previews.assign(queue.begin() + 1, queue.end());
    position.chain = chain;
    position.waitingGarbage = waitingGarbage;
    if (position.frameState) {
        // The shortest entry delay is assumed, so that whatever can be reached here could be reached in the game.
        FrameState& frameState = *position.frameState;
        frameState.motion = rules->frames()->motion;
        frameState.entry = std::visit(
            [&](const auto& motion) { return motion.after(frameState.frame, {}, false).entry; }, frameState.motion);
    }
    return position;
}

} // namespace fangkuai
