#pragma once

#include "game/core/Board.h"
#include "game/core/Random.h"

// Seeded positions for the solver's tests and its benchmark.
namespace fangkuai::test {

struct Carving {
    Board board{};
    int rows = 0;
    /// These pieces fill the board in this order, if each can get to its place. Often one cannot.
    std::vector<PieceType> pieces{};
};

/// Plays backward from an empty board: puts cleared rows back, at any height, and takes pieces out of them.
Carving carve(Random& random, int pieces);

/// Returns the first \a count pieces of shuffled bags.
std::vector<PieceType> dealBags(Random& random, int count);

} // namespace fangkuai::test
