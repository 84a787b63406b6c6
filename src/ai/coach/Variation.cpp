#include "ai/coach/Variation.h"

#include "ai/bot/FrameSearch.h"
#include "ai/bot/Search.h"
#include "ai/moves/FrameRoute.h"
#include "ai/moves/Route.h"

#include <algorithm>

namespace fangkuai::coach {
namespace {

/// The piece in its first place, whatever the speed: keys are given as for a stopped clock.
Position positionForKeys(const Problem& problem)
{
    Position position = problem.position();
    if (!position.frameState)
        position.piece = problem.rules().entered(problem.board, problem.queue.front()).value_or(position.piece);
    return position;
}

/// Each press in its order, with a wait before the last if that one has to be timed.
std::vector<KeyUse> pressesIn(const FrameRoute& route)
{
    std::vector<KeyUse> keys;
    KeySet before;
    for (auto keyHold = route.begin(); keyHold != route.end(); before = keyHold++->keys) {
        for (const Action action : allActions) {
            if (!keyHold->keys.without(before).has(action))
                continue;
            const auto release =
                std::find_if(keyHold, route.end(), [&](auto later) { return !later.keys.has(action); });
            keys.push_back(
                {action, isDirection(action) && (release == route.end() || release->from > keyHold->from + 1)});
        }
    }
    if (!keys.empty() && !keys.back().isHeld)
        keys.insert(keys.end() - 1, {Action::Down, true});
    return keys;
}

/// None if \a plan is out of reach.
std::optional<std::vector<KeyUse>> keysOf(const Problem& problem, const Plan& plan)
{
    const Position position = positionForKeys(problem);
    if (position.frameState) {
        const std::optional<FrameRoute> route =
            plan.placement.piece.type == position.piece.type ? findFrameRoute(position, plan) : std::nullopt;
        return route ? std::optional(pressesIn(*route)) : std::nullopt;
    }
    const std::optional<Route> route = findRoute(position, plan);
    if (!route)
        return std::nullopt;
    std::vector<KeyUse> keys;
    for (const RouteKey& move : *route)
        keys.push_back({move.action, move.allTheWay});
    return keys;
}

/// The next turn, with all of its queue in sight. The queue may have run out.
Problem problemAfter(Problem problem, const VariationStep& step)
{
    const bool fillsHold = step.plan.useHold && !problem.heldPiece;
    if (step.plan.useHold)
        problem.heldPiece = problem.queue.front().type;
    const auto taken = std::min<std::ptrdiff_t>(fillsHold ? 2 : 1, std::ssize(problem.queue));
    problem.queue.erase(problem.queue.begin(), problem.queue.begin() + taken);
    problem.seen = static_cast<int>(problem.queue.size());
    problem.board = step.after();
    problem.rules().scoring.judge(problem.chain, step.clear.rows, step.clear.spin, step.clear.perfect);
    problem.waitingGarbage = std::max(problem.waitingGarbage - problem.rules().scoring.attackOf(step.clear), 0);
    return problem;
}

bool isLost(const Problem& problem)
{
    const Rules& rules = problem.rules();
    if (rules.topOut == Rules::TopOut::TopRowTaken && problem.board.rowMask(rules.visibleRows - 1) != 0)
        return true;
    if (problem.queue.empty() || rules.entered(problem.board, problem.queue.front()))
        return false;
    // In frames a key may yet save a piece that appears in the stack.
    const Position position = problem.position();
    return !position.frameState || placementsInReach(position).empty();
}

Plan withoutIdleHold(const Problem& problem, Plan plan)
{
    plan.useHold = plan.placement.piece.type != problem.queue.front().type;
    return plan;
}

/// \a plan with no hold or spin that gains nothing. None if it is out of reach.
std::optional<Plan> plainFormOf(const Problem& problem, const Plan& plan)
{
    const Plan spun = withoutIdleHold(problem, plan);
    Plan dropped = spun;
    dropped.placement.spin = Spin::None;
    const bool clears = Field(problem.board).lock(problem.rules(), plan.placement.piece) != 0;
    if (dropped != spun && !clears && keysOf(problem, dropped))
        return dropped;
    return keysOf(problem, spun) ? std::optional(spun) : std::nullopt;
}

/// Its first plan is in reach. Empty if none is.
template <class Search>
std::vector<Plan> bestLineBy(const Search& search, const Problem& problem)
{
    constexpr int nodesForALine = 3'000;
    std::vector<bot::Candidate> candidates = search.candidates();
    while (std::optional<bot::Verdict> verdict = search.best(candidates, nodesForALine)) {
        const Plan first = candidates[verdict->index].plan;
        if (plainFormOf(problem, first))
            return verdict->line.empty() ? std::vector{first} : std::move(verdict->line);
        candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(verdict->index));
    }
    return {};
}

std::vector<Plan> computersPlans(const Problem& problem)
{
    const Position position = problem.position();
    const bot::Evaluation evaluation(infoOf(problem.kind).aim);
    return position.frameState ? bestLineBy(bot::FrameSearch(position, evaluation), problem)
                               : bestLineBy(bot::Search(position, evaluation), problem);
}

} // namespace

Board VariationStep::filled() const
{
    Board result = board;
    for (const Point cell : cells()) {
        if (cell.y < rules->keptRows)
            result.set(cell, cellOf(type()));
    }
    return result;
}

Board VariationStep::after() const
{
    Board result = filled();
    result.removeFullRows();
    return result;
}

std::vector<Point> VariationStep::carried(std::span<const Point> points) const
{
    const Board::RowSet full = filled().fullRows();
    std::vector<Point> moved;
    for (const Point point : points) {
        if (!full[point.y])
            moved.push_back({point.x, point.y - static_cast<int>((full << (Board::height - point.y)).count())});
    }
    return moved;
}

VariationStep stepOf(const Problem& problem, const Plan& plan)
{
    const Rules& rules = problem.rules();
    VariationStep step{.board = problem.board, .plan = plan, .rules = &rules};
    const Cells cells = step.cells();
    step.endsGame = rules.locksOut({lowestRow(cells), highestRow(cells)}) || !problem.board.fits(cells);
    if (!step.endsGame) {
        const Board filled = step.filled();
        const int rows = static_cast<int>(filled.fullRows().count());
        Chain chain = problem.chain;
        step.clear = rules.scoring.judge(chain, rows, plan.placement.spin, rows == filled.filledRows());
    }
    if (plan.placement.spin != Spin::None || problem.board.roofs(cells))
        step.keys = keysOf(problem, plan).value_or(step.keys);

    const Problem next = problemAfter(problem, step);
    step.heldPiece = next.heldPiece;
    step.previews = next.queue;
    step.previews.resize(std::min<std::size_t>(next.queue.size(), rules.dealing.previews));
    step.endsGame = step.endsGame || isLost(next);
    return step;
}

Variation variationOf(const Problem& problem, std::span<const Plan> plans, int length)
{
    Problem turn = problem;
    turn.seen = static_cast<int>(turn.queue.size());
    Variation line{stepOf(turn, withoutIdleHold(turn, plans.front()))};
    std::vector<Plan> coming(plans.begin() + 1, plans.end());
    while (std::ssize(line) < length && !line.back().endsGame) {
        turn = problemAfter(turn, line.back());
        if (turn.queue.empty())
            break;
        std::optional<Plan> plan = coming.empty() ? std::nullopt : plainFormOf(turn, coming.front());
        if (!plan) {
            coming = computersPlans(turn);
            if (coming.empty())
                break;
            plan = plainFormOf(turn, coming.front());
        }
        coming.erase(coming.begin());
        line.push_back(stepOf(turn, plan.value()));
    }
    return line;
}

} // namespace fangkuai::coach
