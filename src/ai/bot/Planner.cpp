#include "ai/bot/Planner.h"

#include "ai/bot/FrameSearch.h"
#include "ai/bot/PerfectClears.h"
#include "ai/bot/Search.h"
#include "ai/moves/FrameRoute.h"
#include "ai/moves/Route.h"
#include "game/core/Finesse.h"

#include <algorithm>

namespace fangkuai::bot {
namespace {

template <class SomeSearch>
std::vector<Candidate> misjudgedCandidates(const SomeSearch& search, const Position& position, int carelessness)
{
    std::vector<Candidate> candidates = search.candidates();
    if (carelessness > 0) {
        Random random(Field(position.board).hash() + indexOf(position.piece.type));
        for (Candidate& candidate : candidates)
            candidate.bias = random.below(carelessness);
    }
    return candidates;
}

std::optional<Plan> bestInFrames(const Position& position, const Evaluation& evaluation, const Judgement& judgement,
                                 const std::stop_token& stop)
{
    const FrameSearch search(position, evaluation);
    const std::vector<Candidate> candidates = misjudgedCandidates(search, position, judgement.carelessness);
    const std::optional<Verdict> verdict = search.best(candidates, judgement.nodes, stop);
    return verdict ? std::optional(candidates[verdict->index].plan) : std::nullopt;
}

/// The game counts the presses for a spin under no roof against those for a plain drop.
bool isFaultySpin(const Position& position, const Plan& plan)
{
    const auto& [piece, spin] = plan.placement;
    if (spin == Spin::None || position.board.roofs(position.rules->cells(piece)))
        return false;
    int presses = 0;
    for (const RouteKey& move : findRoute(position, plan, Sides::TappedOrHeld).value_or(Route()))
        presses += finesseCost(move.action);
    return presses > std::ssize(shortestStrokes(piece));
}

std::optional<Plan> bestWithRoute(const Position& position, const Evaluation& evaluation, const Judgement& judgement,
                                  const std::stop_token& stop)
{
    const Search search(position, evaluation);
    std::vector<Candidate> candidates = narrowedToPerfectClears(
        misjudgedCandidates(search, position, judgement.carelessness), position, evaluation.aim(), stop);
    if (evaluation.aim() == Aim::Score)
        std::erase_if(candidates, [&](const Candidate& candidate) { return isFaultySpin(position, candidate.plan); });
    const auto lacksRoute = [&](const Candidate& candidate) { return !findRoute(position, candidate.plan); };
    while (const std::optional<Verdict> verdict = search.best(candidates, judgement.nodes, stop)) {
        if (!lacksRoute(candidates[verdict->index]))
            return candidates[verdict->index].plan;
        // The lock move limit is seldom in the way, so routes are checked for all only once it has been.
        std::erase_if(candidates, lacksRoute);
    }
    return std::nullopt;
}

} // namespace

std::optional<Plan> choosePlan(Position position, const Evaluation& evaluation, const Judgement& judgement,
                               const std::stop_token& stop)
{
    position.previews.resize(std::min(position.previews.size(), judgement.previews));
    const std::optional<Plan> plan =
        (position.frameState ? bestInFrames : bestWithRoute)(position, evaluation, judgement, stop);
    if (plan || stop.stop_requested())
        return plan;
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
