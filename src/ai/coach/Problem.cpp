#include "ai/coach/Problem.h"

namespace fangkuai::coach {

Position Problem::position() const
{
    // A game of that level knows how fast the piece falls.
    Position position = Position::of(Game(rules(), {.level = level})).value();
    const Piece spawned = rules().spawned(queue.front().type, queue.front().rotation);
    position.board = board;
    position.piece = position.frameState ? spawned : rules().entered(board, queue.front()).value_or(spawned);
    position.lockCount = {0, lowestRow(rules().cells(position.piece))};
    position.heldPiece = heldPiece;
    position.previews.assign(queue.begin() + 1, queue.begin() + seen);
    position.chain = chain;
    position.waitingGarbage = waitingGarbage;
    if (position.frameState) {
        // After the shortest of delays, so that what is in reach here was in reach in the game.
        FrameState& frameState = *position.frameState;
        frameState.motion = rules().frames()->motion;
        frameState.entry = std::visit(
            [&](const auto& motion) { return motion.after(frameState.frame, {}, false).entry; }, frameState.motion);
    }
    return position;
}

} // namespace fangkuai::coach
