#include "bot/Position.h"

#include <algorithm>

namespace fangkuai::bot {
namespace {

int reactionRowsIn(const Game& game)
{
    constexpr Millis reactionTime{60};
    if (game.rules().interval || game.level() == noGravity)
        return 0;
    return std::min(static_cast<int>(reactionTime / gravityAtLevel(game.level())), game.rules().visibleRows);
}

} // namespace

std::optional<Position> Position::of(const Game& game)
{
    if (!game.piece())
        return std::nullopt;
    return Position{
        .rules = &game.rules(),
        .board = game.board(),
        .piece = *game.piece(),
        .lockMoves = game.lockMoves(),
        .lowestRowReached = game.lowestRowReached(),
        .heldPiece = game.heldPiece(),
        .canHold = game.canHold(),
        .previews = {game.previews().begin(), game.previews().end()},
        .chain = game.chain(),
        .waitingGarbage = game.garbage().waitingRows(),
        .reactionRows = reactionRowsIn(game),
    };
}

std::optional<PieceType> Position::pieceAfterHold() const
{
    if (!canHold)
        return std::nullopt;
    return heldPiece || previews.empty() ? heldPiece : previews.front().type;
}

std::optional<Piece> Position::entering(Dealt dealt) const
{
    const Piece spawned = rules->spawned(dealt.type, dealt.rotation);
    if (!board.fits(rules->cells(spawned)))
        return std::nullopt;
    const Piece lower = spawned.moved(oneDown);
    return rules->stepsDownOnSpawn && board.fits(rules->cells(lower)) ? lower : spawned;
}

} // namespace fangkuai::bot
