#include "ai/bot/Planner.h"

#include "ai/bot/PerfectClears.h"
#include "ai/bot/Search.h"
#include "ai/moves/FrameRoute.h"
#include "ai/moves/Route.h"
#include "game/core/Finesse.h"
#include "game/core/Random.h"

#include <algorithm>

namespace fangkuai::bot {
namespace {

/// Whether \a plan is a spin that counts as a finesse fault. Under no roof, the game compares its presses with those of
/// a plain drop.
bool isFaultySpin(const Position& position, const Plan& plan)
{
    const auto& [piece, spin] = plan.placement;
    if (spin == Spin::None || position.board.roofs(position.rules->cells(piece)))
        return false;
    int presses = 0;
    for (const RouteStep& step : findRoute(position, plan, Sides::TappedOrHeld).value_or(Route()))
        presses += finesseCost(step.key.action);
    return presses > std::ssize(shortestKeys(*position.rules, piece));
}

} // namespace

std::optional<Plan> choosePlan(Position position, const Evaluation& evaluation, const SearchSettings& settings,
                               const std::stop_token& stop)
{
    position.previews.resize(std::min(position.previews.size(), settings.previews));
    const auto search = Search::of(position, evaluation);
    std::vector<Candidate> candidates = search->candidates();
    if (settings.carelessness > 0) {
        Random random(Field(position.board).hash() + indexOf(position.piece.type));
        for (Candidate& candidate : candidates)
            candidate.bias = random.below(settings.carelessness);
    }
    if (!position.frameState) {
        candidates = narrowedToPerfectClears(std::move(candidates), position, evaluation.aim(), stop);
        if (evaluation.aim() == Aim::Score)
            std::erase_if(candidates, [&](const Candidate& each) { return isFaultySpin(position, each.plan); });
    }

    // The candidates of a FrameSearch all have routes.
    const auto isPlayable = [&](const Plan& plan) { return position.frameState || findRoute(position, plan); };
    if (const auto result = search->bestPlayable(std::move(candidates), settings.nodes, isPlayable, stop))
        return result->plans.front();
    if (stop.stop_requested())
        return std::nullopt;
    return Plan{{position.rules->landed(position.board, position.piece)}};
}

bool isStillInReach(Position position, const Plan& plan)
{
    if (!position.frameState)
        return findRoute(position, plan).has_value();
    position.frameState->nextPress = position.frameState->frame + 1;
    return findFrameRoute(position, plan).has_value();
}

} // namespace fangkuai::bot
