#include "ai/coach/Problem.h"

namespace fangkuai::review {

bot::Position Problem::position() const
{
    // A game of that level knows how fast the piece falls.
    bot::Position position = bot::Position::of(Game(rules(), {.level = level})).value();
    const Piece spawned = rules().spawned(queue.front().type, queue.front().rotation);
    position.board = board;
    position.piece = position.flight ? spawned : rules().entered(board, queue.front()).value_or(spawned);
    position.lockCount = {0, lowestRow(rules().cells(position.piece))};
    position.heldPiece = heldPiece;
    position.previews.assign(queue.begin() + 1, queue.begin() + seen);
    position.chain = chain;
    position.waitingGarbage = waitingGarbage;
    if (position.flight) {
        // After the shortest of delays, so that what is in reach here was in reach in the game.
        bot::Flight& flight = *position.flight;
        flight.motion = rules().frames()->motion;
        flight.entry =
            std::visit([&](const auto& motion) { return motion.after(flight.frame, {}, false).entry; }, flight.motion);
    }
    return position;
}

} // namespace fangkuai::review
