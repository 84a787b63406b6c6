#pragma once

#include "ai/solver/Odds.h"

// Short ways to ask the solver about a pattern.
namespace fangkuai::test {

/// \a text must be a pattern.
solver::Pattern patternOf(std::string_view text);
int countSolved(const solver::Question& question, unsigned threads = 1);
/// Returns the letters of each whole queue that has its start in \a set.
std::vector<std::string> queuesIn(const solver::QueueTree& tree, const solver::QueueSet& set);

} // namespace fangkuai::test
