#pragma once

#include "ai/moves/PlacementGenerator.h"

// What the placement generator is checked and timed against: a breadth-first search over the core's own moves.
namespace fangkuai::test {

/// Returns every piece at rest that \a start can become, once for each spin that it can get there with.
std::vector<Placement> plainPlacements(const Rules& rules, const Board& board, const Piece& start,
                                       Flips flips = Flips::Barred);

/// Counts as perft() does.
std::uint64_t plainPerft(std::span<const PieceType> queue, const Board& board = {});

} // namespace fangkuai::test
