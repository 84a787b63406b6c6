#pragma once

#include "ai/bot/SelfPlay.h"

namespace fangkuai::test {

// These two use the core's board, and none of the computer player's code.
Board boardAfter(const Rules& rules, Board board, const Piece& piece);
int holesIn(const Board& board);

/// Plays as \a sound does, but puts one piece, counted from 1, where it covers most.
Player blunderingAt(int pieceNumber, const Player& sound);

/// Plays as \a sound does, but in \a percent of its moves, evenly spread, drops the piece a column or a turn amiss.
Player slippingIn(int percent, const Player& sound);

/// Plays as \a sound does, but at most once in so many \a pieces misses a plain drop by one key in a way that seals a
/// cell in. It adds the number of each such piece to \a slips, which must outlive it.
Player sealingBySlips(int pieces, const Player& sound, std::vector<int>& slips);

/// Drops every piece where it appears.
Player neverSteering(bot::Pace pace);

/// Plays a game that is cut off after \a pieces. Dig has 100 rows, and Versus is against the Monkey.
Replay gameOfKind(GameKind kind, const Player& player, std::uint64_t seed, int pieces);

} // namespace fangkuai::test
