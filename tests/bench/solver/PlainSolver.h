#pragma once

#include "ai/moves/PlacementGenerator.h"
#include "ai/solver/Supply.h"

#include <unordered_map>

namespace fangkuai::test {

/// What the solver is timed against: a memoised depth-first search on the same generator, in the generator's order. It
/// prunes only where a wall shuts in a number of cells that four does not divide.
class PlainSolver {
public:
    bool isSolvable(const Field& field, const solver::Supply& supply, int rows);

private:
    PlacementGenerator generator_{modernRules()};
    /// The key is a hash of the field and the pieces.
    std::unordered_map<std::uint64_t, bool> known_;
};

} // namespace fangkuai::test
