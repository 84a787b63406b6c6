#include "ai/bot/PerfectClears.h"

#include "ai/bot/BeamSearch.h"
#include "ai/moves/Route.h"
#include "ai/solver/PerfectClear.h"

#include <algorithm>

namespace fangkuai::bot {
namespace {

/// The solver's limit for each number of rows. With a hold and five previews, hardly any question takes this many.
constexpr int mostPositions = 5'000;

/// An opener's last bag takes this many moves. A longer perfect clear is mostly singles, and scores less than T-spins
/// would in the same time.
constexpr std::size_t mostMovesForScore = 4;

solver::Supply supplyIn(const Position& position)
{
    return {typesOf(position.previews, position.piece), position.heldPiece, position.canHold};
}

std::vector<Plan> plansOf(const Solution& solution, solver::Supply supply)
{
    std::vector<Plan> plans;
    for (const Placement& placement : solution) {
        plans.push_back({placement, supply.needsHold(placement.piece.type)});
        supply = supply.after(placement.piece.type).value();
    }
    return plans;
}

std::vector<Plan> shortestPerfectClear(RuleSet rules, const Field& field, const solver::Supply& supply,
                                       std::size_t mostMoves, const std::stop_token& stop)
{
    int cells = 0;
    for (int x = 0; x < Field::width; ++x)
        cells += countBits(field[x]);
    const int mostCells = cells + 4 * static_cast<int>(std::min<std::size_t>(mostMoves, supply.size()));
    for (int rows = 1; rows <= std::min(mostCells / Field::width, solver::mostRows); ++rows) {
        if (const auto solution = solver::findPerfectClear(rules, field, supply, rows, stop, mostPositions))
            return plansOf(*solution, supply);
    }
    return {};
}

bool isForTheSolver(const Position& position)
{
    return position.rules.isLikeModern() && !position.rules.barsHold && position.waitingGarbage == 0
        && position.board.stackHeight() <= solver::mostRows;
}

} // namespace

std::vector<Plan> perfectClearInSight(const Position& position, Aim aim, const std::stop_token& stop)
{
    if (!valuesSpins(aim) || !isForTheSolver(position))
        return {};
    const solver::Supply supply = supplyIn(position);
    const std::size_t mostMoves = aim == Aim::Score ? mostMovesForScore : supply.size();
    std::vector<Plan> plans = shortestPerfectClear(position.rules, Field(position.board), supply, mostMoves, stop);
    if (plans.empty() || findRoute(position, plans.front()))
        return plans;

    // The piece has already fallen too far for the solver's first move, so look for another.
    for (const Candidate& candidate : BeamSearch(position, Evaluation(aim)).candidates()) {
        std::vector<Plan> other = perfectClearAfter(position, candidate.plan, plans.size(), stop);
        if (!other.empty() && findRoute(position, candidate.plan))
            return other;
    }
    return {};
}

std::vector<Plan> perfectClearAfter(const Position& position, const Plan& first, std::size_t mostMoves,
                                    const std::stop_token& stop)
{
    const std::optional<solver::Supply> rest = supplyIn(position).after(first.placement.piece.type);
    if (mostMoves == 0 || !rest || !isForTheSolver(position))
        return {};
    Field field(position.board);
    field.lock(*position.rules, first.placement.piece);
    if (field.stackHeight() == 0)
        return {first};
    std::vector<Plan> plans = shortestPerfectClear(position.rules, field, *rest, mostMoves - 1, stop);
    if (!plans.empty())
        plans.insert(plans.begin(), first);
    return plans;
}

std::vector<Candidate> narrowedToPerfectClears(std::vector<Candidate> candidates, const Position& position, Aim aim,
                                               const std::stop_token& stop)
{
    const std::size_t moves = perfectClearInSight(position, aim, stop).size();
    if (moves == 0)
        return candidates;
    std::vector<Candidate> kept;
    std::ranges::copy_if(candidates, std::back_inserter(kept), [&](const Candidate& candidate) {
        return !perfectClearAfter(position, candidate.plan, moves, stop).empty() && findRoute(position, candidate.plan);
    });
    return kept.empty() ? candidates : kept;
}

} // namespace fangkuai::bot
