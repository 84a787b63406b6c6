#pragma once

#include "ai/solver/Supply.h"

#include <map>
#include <set>

namespace fangkuai::test {

/// Pieces in no order, each with its cells in the rows of the board on which a line began.
using PieceSetting = std::set<std::pair<PieceType, Cells>>;

struct Served {
    std::set<std::string> queues;
    /// The letters of the pieces that are left over, of one more than were placed.
    std::set<char> saved;
};

/// Plays every line of each of the \a queues that clears \a rows rows, with no pruning and no memo.
std::map<PieceSetting, Served> playEveryLine(const Field& field, int rows, const std::vector<std::string>& queues);

} // namespace fangkuai::test
