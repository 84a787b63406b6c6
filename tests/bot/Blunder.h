#pragma once

#include "bot/SelfPlay.h"

namespace fangkuai::test {

// These two use the core's board, and none of the computer player's code.
Board boardAfter(const Rules& rules, Board board, const Piece& piece);
int holesIn(const Board& board);

/// Plays as \a sound does, but puts one piece, counted from 1, where it covers most.
Player blunderingAt(int pieceNumber, const Player& sound);

} // namespace fangkuai::test
