#pragma once

#include "ai/solver/Supply.h"

namespace fangkuai::test {

/// Returns the fewest placements under a roof that a perfect clear of \a rows rows needs, if there is such a clear.
/// It tries everything, on the core's own board and moves, and shares neither pruning nor generator with the solver.
std::optional<int> fewestTucks(const Board& board, const solver::Supply& supply, int rows);

} // namespace fangkuai::test
