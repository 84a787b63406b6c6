#pragma once

#include "core/Game.h"

namespace fangkuai::bot {

/// What a person at the board can see, and nothing more: no seed, no piece beyond the previews, no coming hole.
struct Position {
    const Rules* rules = &modernRules();
    Board board{};
    /// Where it is now.
    Piece piece{};
    /// Shifts and turns that count toward lockMoveLimit, since the piece reached \a lowestRowReached.
    int lockMoves = 0;
    int lowestRowReached = Board::height;
    std::optional<PieceType> heldPiece{};
    bool canHold = false;
    std::vector<Dealt> previews{};
    Chain chain{};
    int waitingGarbage = 0;
    /// How far gravity takes a piece before a player has decided what to do with it.
    int reactionRows = 0;

    /// None while no piece is in play.
    static std::optional<Position> of(const Game& game);

    /// The piece that a hold would bring in, if a hold is possible and the piece is known.
    [[nodiscard]] std::optional<PieceType> pieceAfterHold() const;
    /// Where a piece is once it has appeared; none if it would end the game.
    [[nodiscard]] std::optional<Piece> entering(Dealt dealt) const;
};

} // namespace fangkuai::bot
