#include "ai/exercises/ProofSearch.h"

#include "ai/solver/PerfectClear.h"
#include "game/core/Random.h"

#include <algorithm>
#include <utility>

namespace fangkuai::exercises {

bool ProofSearch::DeadEnds::has(const Node& node) const
{
    const Node& known = slots_[slotOf(node)];
    return known.pieces >= node.pieces && known.supply == node.supply && known.standing == node.standing;
}

void ProofSearch::DeadEnds::add(const Node& node)
{
    constexpr std::size_t mostSlots = 65'536;
    if (++added_ > slots_.size() / 2 && slots_.size() < mostSlots) {
        for (const Node& known : std::exchange(slots_, std::vector<Node>(slots_.size() * 4))) {
            if (known.pieces > 0)
                slots_[slotOf(known)] = known;
        }
    }
    slots_[slotOf(node)] = node;
}

std::size_t ProofSearch::DeadEnds::slotOf(const Node& node) const
{
    return scramble(node.standing.field.hash() + node.supply) & (slots_.size() - 1);
}

ProofSearch::ProofSearch(std::span<const Task> tasks, const TaskProgress& standing, const solver::Supply& supply,
                         Limits limits)
    : tasks_(tasks), start_(standing), supplies_(supply, limits.holding), limits_(std::move(limits))
{
}

Proof ProofSearch::run(int pieces)
{
    line_.clear();
    const Node start{start_, 0, pieces};
    if (needOf(start) && solves(start))
        return {Proof::Kind::Solvable, {line_.rbegin(), line_.rend()}};
    return {mustEnd() ? Proof::Kind::Unknown : Proof::Kind::Unsolvable};
}

std::optional<Need> ProofSearch::needOf(const Node& node) const
{
    if (node.standing.fault)
        return std::nullopt;
    return leastNeed(tasks_, node.standing, supplies_[node.supply].stock, node.pieces);
}

bool ProofSearch::isForTheSolver(const Node& node) const
{
    return node.standing.task + 1 == tasks_.size() && std::holds_alternative<tasks::PerfectClear>(tasks_.back())
        && limits_.reach == MoveSet::QuarterTurns && limits_.holding == Holding::Allowed
        && node.pieces == supplies_[node.supply].supply.size();
}

bool ProofSearch::solves(const Node& node)
{
    if (node.standing.hasDone(tasks_))
        return true;
    if (mustEnd() || deadEnds_.has(node))
        return false;
    if (isForTheSolver(node) ? solvesByTheSolver(node) : solvesByAStep(node))
        return true;
    deadEnds_.add(node);
    return false;
}

bool ProofSearch::solvesByAStep(const Node& node)
{
    for (const Step& step : stepsFrom(node)) {
        if (!solves(step.node))
            continue;
        if (hasRoute(node.standing.field, step.placement)) {
            line_.push_back(step.placement);
            return true;
        }
        line_.clear();
    }
    return false;
}

bool ProofSearch::solvesByTheSolver(const Node& node)
{
    // The solver counts no nodes, so each of its searches is charged alike.
    constexpr int charge = 2'000;
    limits_.nodes -= charge;
    const auto line = solver::findPerfectClear(node.standing.field, supplies_[node.supply].supply, limits_.stop);
    if (line)
        line_.assign(line->rbegin(), line->rend());
    return line.has_value();
}

std::vector<ProofSearch::Step> ProofSearch::stepsFrom(const Node& node)
{
    using Outline = tasks::Build::Outline;
    const TaskProgress& standing = node.standing;
    const auto* build = std::get_if<tasks::Build>(&tasks_[standing.task]);
    const std::vector outlines = build != nullptr ? standing.openOutlines(*build) : std::vector<Outline>();
    std::vector<Step> steps;
    for (const auto [type, next] : supplies_[node.supply].choices) {
        for (const Placement& placement : placementsOf(standing.field, type, limits_.reach)) {
            if (build != nullptr
                && std::ranges::count(outlines, modernRules().cells(placement.piece), &Outline::cells) == 0)
                continue;
            --limits_.nodes;
            const Node after{standing.after(tasks_, placement), next, node.pieces - 1};
            if (const std::optional need = needOf(after)) {
                const Field& field = after.standing.field;
                const int mess = need->cells + 2 * field.holeCount() + field.stackHeight();
                const bool isAwkward = !isPlainDrop(standing.field, placement);
                steps.push_back({placement, after, {need->pieces, isAwkward, mess, steps.size()}});
            }
        }
    }
    std::ranges::sort(steps, {}, &Step::rank);
    return steps;
}

} // namespace fangkuai::exercises
