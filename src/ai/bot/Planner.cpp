#include "ai/bot/Planner.h"

#include "ai/bot/ConsoleSearch.h"
#include "ai/bot/PerfectClears.h"
#include "ai/bot/Search.h"
#include "ai/moves/FrameRoute.h"
#include "ai/moves/ModernPlacements.h"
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
    if (ConsoleSearch::suits(position, evaluation.aim()) && position.frameState->keySpeed.isPractised
        && !position.frameState->hasEntered()) {
        const std::optional<Plan> plan = ConsoleSearch(position).blindPlan(settings.nodes);
        if (plan && findFrameRoute(position, *plan))
            return plan;
    }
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

    // In a game that counts frames, all candidates have routes.
    const auto isPlayable = [&](const Plan& plan) { return position.frameState || findRoute(position, plan); };
    if (const auto result = search->bestPlayable(std::move(candidates), settings.nodes, isPlayable, stop))
        return result->plans.front();
    if (stop.stop_requested())
        return std::nullopt;
    return Plan{{position.rules->landed(position.board, position.piece)}};
}

std::vector<Plan> fallbacksFor(const Plan& chosen, Position position, const Evaluation& evaluation,
                               const SearchSettings& settings)
{
    constexpr int shareOfNodes = 40;
    position.previews.resize(std::min(position.previews.size(), settings.previews));
    const auto search = Search::of(position, evaluation);
    const Field field(position.board);
    const auto isPlain = [&](const Plan& plan) {
        return !plan.useHold && isPlainDrop(field, plan.placement, *position.rules);
    };
    const auto isPlayable = [&](const Plan& plan) { return findRoute(position, plan).has_value(); };

    std::vector<Plan> plans{chosen};
    std::vector<Candidate> others = search->candidates();
    for (const bool mustBePlain : {false, true}) {
        if (mustBePlain && std::ranges::any_of(plans, isPlain))
            break;
        std::erase_if(others, [&](const Candidate& other) {
            return position.rules->coverAlike(other.plan.placement.piece, plans.back().placement.piece)
                || (mustBePlain && !isPlain(other.plan));
        });
        if (const auto result = search->bestPlayable(others, settings.nodes / shareOfNodes, isPlayable))
            plans.push_back(result->plans.front());
    }
    return {plans.begin() + 1, plans.end()};
}

bool isStillInReach(Position position, const Plan& plan)
{
    if (!position.frameState)
        return findRoute(position, plan).has_value();
    position.frameState->nextPress = position.frameState->frame + 1;
    return findFrameRoute(position, plan).has_value();
}

} // namespace fangkuai::bot
