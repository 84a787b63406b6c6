#pragma once

#include "bot/SelfPlay.h"

namespace fangkuai::test {

/// The covered cells once \a piece has locked. Counted on the core's board, and not by the computer player's code.
int holesAfter(const Rules& rules, Board board, const Piece& piece);

/// Plays as \a sound does, but puts one piece, counted from 1, where it covers most.
Player blunderingAt(int pieceNumber, const Player& sound);

} // namespace fangkuai::test
