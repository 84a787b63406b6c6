#pragma once

#include "ai/exercises/TaskProgress.h"

namespace fangkuai::exercises {

/// How many pieces of each type there are to play.
using PieceCounts = ByPiece<int>;

/// A lower bound on what it takes to finish. It is never too high, and often too low.
struct Need {
    int pieces = 0;
    /// How many cells must be filled. Of two positions, the one with fewer is usually nearer the goal.
    int cells = 0;

    friend auto operator<=>(Need, Need) = default;
};

/// Returns the bound for the \a tasks that are left, or nothing if \a mostPieces of the \a stock cannot be enough.
std::optional<Need> leastNeed(std::span<const Task> tasks, const TaskProgress& progress, const PieceCounts& stock,
                              int mostPieces);

} // namespace fangkuai::exercises
