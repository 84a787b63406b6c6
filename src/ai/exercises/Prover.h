#pragma once

#include "ai/exercises/TaskProgress.h"
#include "ai/moves/InstantPlay.h"
#include "ai/solver/Supply.h"

#include <stop_token>

namespace fangkuai::exercises {

struct Proof {
    enum class Kind : std::uint8_t {
        Solvable,
        Unsolvable,
        Unknown, ///< The search was stopped or ran out of nodes.
    };

    Kind kind = Kind::Unknown;
    /// It is empty unless the kind is Solvable.
    Solution solution{};
};

/// This many nodes settle any position that a puzzle can come to.
inline constexpr int proofNodes = 20'000'000;

/// Finds out whether \a supply can finish \a tasks by shifts, quarter turns and drops. It counts nodes and not time, so
/// it repeats exactly. A BailOut takes no piece, so the solution ends before it.
Proof prove(std::span<const Task> tasks, const TaskProgress& progress, const solver::Supply& supply,
            int nodes = proofNodes, const std::stop_token& stop = {});

} // namespace fangkuai::exercises
