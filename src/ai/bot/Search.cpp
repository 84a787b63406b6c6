#include "ai/bot/Search.h"

#include "ai/bot/BeamSearch.h"
#include "ai/bot/ConsoleSearch.h"
#include "ai/bot/FrameSearch.h"

namespace fangkuai::bot {

std::unique_ptr<Search> Search::of(const Position& position, const Evaluation& evaluation, Shortlist shortlist)
{
    if (ConsoleSearch::suits(position, evaluation.aim()))
        return std::make_unique<ConsoleSearch>(position);
    if (position.frameState)
        return std::make_unique<FrameSearch>(position, evaluation);
    return std::make_unique<BeamSearch>(position, evaluation, std::move(shortlist));
}

/// A search that sees a single preview at most can try all that may follow the first plan.
std::optional<SearchResult> Search::following(std::span<const Plan> plans, int nodes, const std::stop_token& stop) const
{
    return best(std::array{Candidate{plans.front()}}, nodes, stop);
}

std::optional<SearchResult> Search::bestPlayable(std::vector<Candidate> candidates, int nodes,
                                                 const std::function<bool(const Plan&)>& isPlayable,
                                                 const std::stop_token& stop) const
{
    // The best move is nearly always playable, so the others are tested only if it is not.
    std::optional<SearchResult> result = best(candidates, nodes, stop);
    if (!result || isPlayable(result->plans.front()))
        return result;
    std::erase_if(candidates, [&](const Candidate& candidate) { return !isPlayable(candidate.plan); });
    return best(candidates, nodes, stop);
}

std::vector<Candidate> candidatesOf(std::span<const Placement> placements)
{
    std::vector<Candidate> candidates;
    for (const Placement& placement : placements)
        candidates.push_back({{placement}});
    return candidates;
}

std::vector<Candidate> withoutIdleHolds(std::vector<Candidate> candidates, const Position& position)
{
    std::erase_if(candidates, [&](const Candidate& candidate) {
        return candidate.plan.useHold && candidate.plan.placement.piece.type == position.piece.type;
    });
    return candidates;
}

} // namespace fangkuai::bot
