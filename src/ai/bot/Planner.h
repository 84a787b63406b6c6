#pragma once

#include "ai/bot/Evaluation.h"
#include "ai/moves/Plan.h"
#include "ai/moves/Position.h"

#include <limits>
#include <stop_token>

namespace fangkuai::bot {

/// This takes about 10 ms on one core.
inline constexpr int defaultNodes = 45'000;

/// How carefully the computer chooses its moves. The default is full strength.
struct SearchSettings {
    int nodes = defaultNodes;
    /// How many of the previews it looks at.
    std::size_t previews = std::numeric_limits<std::size_t>::max();
    /// Each choice is misjudged by up to this much, in the evaluation's units.
    int carelessness = 0;
};

/// Returns the best plan that has a route, or nothing when stopped. The same arguments always give the same plan.
std::optional<Plan> choosePlan(Position position, const Evaluation& evaluation, const SearchSettings& settings = {},
                               const std::stop_token& stop = {});

/// Returns up to two other plans for a front end whose rules may refuse the \a chosen one: the next best by a short
/// search, and then a plain drop of the piece in play, unless one of the others is that already.
std::vector<Plan> fallbacksFor(const Plan& chosen, Position position, const Evaluation& evaluation,
                               const SearchSettings& settings);

/// Whether \a plan can still be played by someone who has seen it already, and so needs no time to react.
bool isStillInReach(Position position, const Plan& plan);

} // namespace fangkuai::bot
