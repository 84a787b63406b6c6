#include "ai/coach/Variation.h"

#include "ai/coach/Repertoire.h"
#include "ai/moves/FrameRoute.h"
#include "ai/moves/Route.h"

#include <algorithm>

namespace fangkuai::coach {
namespace {

/// Returns the presses of \a route in order, with a wait before the last if that one has to be timed.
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

/// Returns the keys for \a plan as if the clock stood still, or nothing if it is out of reach.
std::optional<std::vector<KeyUse>> keysForPlan(const Turn& turn, const Plan& plan)
{
    const Position position = turn.position();
    if (position.frameState) {
        const std::optional<FrameRoute> route =
            plan.placement.piece.type == position.piece.type ? findFrameRoute(position, plan) : std::nullopt;
        return route ? std::optional(pressesIn(*route)) : std::nullopt;
    }
    const std::optional<Route> route = findRoute(position, plan);
    return route ? std::optional(keysOf(*route)) : std::nullopt;
}

bool isLost(const Turn& turn)
{
    const Rules& rules = *turn.rules;
    if (rules.topOut == Rules::TopOut::TopRowTaken && turn.board.rowMask(rules.visibleRows - 1) != 0)
        return true;
    if (turn.queue.empty() || rules.entered(turn.board, turn.queue.front()))
        return false;
    // In a game that counts frames, a key may yet save a piece that appears inside the stack.
    const Position position = turn.position();
    return !position.frameState || placementsInReach(position).empty();
}

/// Returns \a plan without any hold or spin that gains nothing, or nothing if no keys can make it.
std::optional<Plan> plainFormOf(const Turn& turn, const Plan& plan)
{
    const Plan spun = turn.planFor(plan.placement);
    const Plan dropped = turn.planFor({plan.placement.piece});
    const bool clears = Field(turn.board).lock(*turn.rules, plan.placement.piece) != 0;
    if (dropped != spun && !clears && keysForPlan(turn, dropped))
        return dropped;
    return keysForPlan(turn, spun) ? std::optional(spun) : std::nullopt;
}

/// Returns the best moves from \a turn on. Keys can make the first; if they can make none, the list is empty.
std::vector<Plan> plansFrom(const Turn& turn, Aim aim, Proficiency proficiency)
{
    constexpr int nodes = 2'000;
    const Repertoire repertoire(turn.position(), aim, proficiency);
    const auto isPlayable = [&](const Plan& plan) { return plainFormOf(turn, plan).has_value(); };
    const auto result = repertoire.views().front().search->bestPlayable(repertoire.moves(), nodes, isPlayable);
    return result.value_or(bot::SearchResult()).plans;
}

} // namespace

Board VariationStep::filled() const
{
    Board result = board;
    result.place(cells(), type(), rules->keptRows);
    return result;
}

Board VariationStep::after() const
{
    Board result = filled();
    result.removeFullRows();
    return result;
}

std::vector<Point> VariationStep::afterClear(std::span<const Point> points) const
{
    const Board::RowSet full = filled().fullRows();
    std::vector<Point> moved;
    for (const Point point : points) {
        if (!full[point.y])
            moved.push_back({point.x, point.y - static_cast<int>((full << (Board::height - point.y)).count())});
    }
    return moved;
}

std::vector<Point> VariationStep::carried(std::vector<Point> points) const
{
    for (Point& point : points)
        point.y += risenBefore;
    std::erase_if(points, [](Point point) { return point.y >= Board::height; });
    return afterClear(points);
}

VariationStep stepOf(const Turn& turn, const Plan& plan)
{
    const Rules& rules = *turn.rules;
    const Turn next = turn.after(plan);
    VariationStep step{
        .board = turn.board, .plan = plan, .heldPiece = next.heldPiece, .previews = next.queue, .rules = turn.rules};
    step.previews.resize(std::min<std::size_t>(next.queue.size(), rules.dealing.previews));

    const Cells cells = step.cells();
    const bool locksOut = rules.locksOut({lowestRow(cells), highestRow(cells)}) || !turn.board.fits(cells);
    step.clear = locksOut ? Clear() : next.lastClear;
    step.attack = locksOut ? 0 : next.lastAttack;
    step.cancelled = std::min(step.attack, turn.waitingGarbage);
    step.endsGame = locksOut || isLost(next);
    if (plan.placement.spin != Spin::None || turn.board.roofs(cells))
        step.keys = keysForPlan(turn, plan).value_or(step.keys);
    return step;
}

Variation variationOf(const Problem& problem, std::span<const Plan> plans, int length, Proficiency proficiency)
{
    Turn turn = problem.turn();
    Variation variation{stepOf(turn, turn.planFor(plans.front().placement))};
    std::vector<Plan> coming(plans.begin() + 1, plans.end());
    while (std::ssize(variation) < length && !variation.back().endsGame) {
        turn = turn.after(variation.back().plan);
        if (turn.queue.empty())
            break;
        std::optional<Plan> plan = coming.empty() ? std::nullopt : plainFormOf(turn, coming.front());
        if (!plan) {
            coming = plansFrom(turn, problem.aim(), proficiency);
            if (coming.empty())
                break;
            plan = plainFormOf(turn, coming.front());
        }
        coming.erase(coming.begin());
        variation.push_back(stepOf(turn, plan.value()));
    }
    return variation;
}

} // namespace fangkuai::coach
