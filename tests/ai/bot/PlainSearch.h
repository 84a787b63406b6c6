#pragma once

#include "ai/moves/Plan.h"
#include "game/core/Rules.h"

// What the placement generator is checked and timed against: a breadth-first search over the core's own moves.
namespace fangkuai::test {

/// Every piece at rest that \a start can become, once for each spin that it can get there with.
std::vector<Placement> plainPlacements(const Rules& rules, const Board& board, const Piece& start);

/// As perft().
std::uint64_t plainPerft(std::span<const PieceType> queue, const Board& board = {});

} // namespace fangkuai::test
