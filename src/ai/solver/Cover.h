#pragma once

#include "ai/solver/QueueTree.h"

#include <stop_token>

namespace fangkuai::solver {

/// Returns the indexes of a few \a sets that together have every start that any of them has. None of the few can be
/// left out, though a smaller choice may exist: finding the smallest is NP-hard. When stopped, it returns some of them.
std::vector<std::size_t> findCover(const QueueTree& queues, std::span<const QueueSet> sets,
                                   const std::stop_token& stop);

} // namespace fangkuai::solver
