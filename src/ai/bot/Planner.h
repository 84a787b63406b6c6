#pragma once

#include "ai/bot/Evaluation.h"
#include "ai/moves/Plan.h"
#include "ai/moves/Position.h"

#include <limits>
#include <stop_token>

namespace fangkuai::bot {

/// About 10 ms of one core.
inline constexpr int defaultNodes = 45'000;

/// How well to think. The default is full strength.
struct SearchSettings {
    int nodes = defaultNodes;
    /// How many of the previews it looks at.
    std::size_t previews = std::numeric_limits<std::size_t>::max();
    /// Each choice is misjudged by up to this much, in the evaluation's units.
    int carelessness = 0;
};

/// The best plan that has a route. The same arguments always give the same plan. None when stopped.
std::optional<Plan> choosePlan(Position position, const Evaluation& evaluation, const SearchSettings& settings = {},
                               const std::stop_token& stop = {});

/// For a player who has seen \a plan already, and so needs no time to react.
bool isStillInReach(Position position, const Plan& plan);

} // namespace fangkuai::bot
