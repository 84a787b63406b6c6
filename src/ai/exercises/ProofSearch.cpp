#include "ai/exercises/ProofSearch.h"

#include "ai/solver/PerfectClear.h"
#include "game/core/Random.h"

#include <algorithm>
#include <utility>

namespace fangkuai::exercises {

bool ProofSearch::DeadEnds::has(const Node& node) const
{
    const Node& known = slots_[slotOf(node)];
    return known.pieces >= node.pieces && known.supply == node.supply && known.progress == node.progress;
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
    return scramble(node.progress.field.hash() + node.supply) & (slots_.size() - 1);
}

ProofSearch::ProofSearch(std::span<const Task> tasks, const TaskProgress& progress, const solver::Supply& supply,
                         Limits limits)
    : tasks_(tasks), start_(progress), supplies_(supply, limits.holding), limits_(std::move(limits))
{
}

Proof ProofSearch::run(int pieces)
{
    placements_.clear();
    const Node start{start_, 0, pieces};
    if (needOf(start) && solves(start))
        return {Proof::Kind::Solvable, {placements_.rbegin(), placements_.rend()}};
    return {mustEnd() ? Proof::Kind::Unknown : Proof::Kind::Unsolvable};
}

std::optional<Need> ProofSearch::needOf(const Node& node) const
{
    if (node.progress.fault)
        return std::nullopt;
    return leastNeed(tasks_, node.progress, supplies_[node.supply].stock, node.pieces);
}

bool ProofSearch::isForTheSolver(const Node& node) const
{
    return node.progress.task + 1 == tasks_.size() && std::holds_alternative<tasks::PerfectClear>(tasks_.back())
        && limits_.moveSet == MoveSet::QuarterTurns && limits_.holding == Holding::Allowed && !limits_.bars
        && node.pieces == supplies_[node.supply].supply.size();
}

bool ProofSearch::solves(const Node& node)
{
    if (node.progress.hasDone(tasks_))
        return true;
    if (mustEnd() || deadEnds_.has(node))
        return false;
    if (isForTheSolver(node) ? solvesByTheSolver(node) : solvesByAMove(node))
        return true;
    deadEnds_.add(node);
    return false;
}

bool ProofSearch::solvesByAMove(const Node& node)
{
    for (const Successor& successor : successorsOf(node)) {
        if (!solves(successor.node))
            continue;
        if (hasRoute(node.progress.field, successor.placement)) {
            placements_.push_back(successor.placement);
            return true;
        }
        placements_.clear();
    }
    return false;
}

bool ProofSearch::solvesByTheSolver(const Node& node)
{
    // The solver counts no nodes, so each of its searches is charged alike.
    constexpr int charge = 2'000;
    limits_.nodes -= charge;
    const auto solution =
        solver::findPerfectClear(rulesets::modern, node.progress.field, supplies_[node.supply].supply, limits_.stop);
    if (solution)
        placements_.assign(solution->rbegin(), solution->rend());
    return solution.has_value();
}

std::vector<ProofSearch::Successor> ProofSearch::successorsOf(const Node& node)
{
    using Outline = tasks::Build::Outline;
    const TaskProgress& progress = node.progress;
    const auto* build = std::get_if<tasks::Build>(&tasks_[progress.task]);
    const std::vector outlines = build != nullptr ? progress.openOutlines(*build) : std::vector<Outline>();
    std::vector<Successor> successors;
    for (const auto [type, next] : supplies_[node.supply].choices) {
        for (const Placement& placement : placementsOf(progress.field, type, limits_.moveSet)) {
            if (build != nullptr
                && std::ranges::count(outlines, modernRules().cells(placement.piece), &Outline::cells) == 0)
                continue;
            --limits_.nodes;
            const Node after{progress.after(tasks_, placement), next, node.pieces - 1};
            if (const std::optional need = needOf(after);
                need && !(limits_.bars && limits_.bars(progress, placement))) {
                const Field& field = after.progress.field;
                const int mess = need->cells + 2 * field.holeCount() + field.stackHeight();
                const bool isAwkward = !isPlainDrop(progress.field, placement);
                successors.push_back({placement, after, {need->pieces, isAwkward, mess, successors.size()}});
            }
        }
    }
    std::ranges::sort(successors, {}, &Successor::rank);
    return successors;
}

} // namespace fangkuai::exercises
