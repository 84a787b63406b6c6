#pragma once

#include "ai/solver/Gaps.h"

#include <vector>

namespace fangkuai::solver {

/// A piece of a tiling. Its cells are in the rows as they are before any of them is cleared, so it may be torn.
struct Tile {
    PieceType type = PieceType::I;
    Gaps cells{};
};

/// Pieces in no order that together fill some gaps exactly.
using Tiling = std::vector<Tile>;

} // namespace fangkuai::solver
