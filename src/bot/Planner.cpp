#include "bot/Planner.h"

#include "bot/Route.h"
#include "bot/Search.h"

#include <algorithm>

namespace fangkuai::bot {

std::optional<Plan> choosePlan(Position position, const Evaluation& evaluation, const Judgement& judgement,
                               const std::stop_token& stop)
{
    position.previews.resize(std::min(position.previews.size(), judgement.previews));
    const Search search(position, evaluation);
    std::vector<Candidate> candidates = search.candidates();
    if (judgement.carelessness > 0) {
        Random random(Field(position.board).hash() + indexOf(position.piece.type));
        for (Candidate& candidate : candidates)
            candidate.bias = random.below(judgement.carelessness);
    }

    const auto lacksRoute = [&](const Candidate& candidate) { return !findRoute(position, candidate.plan); };
    while (const std::optional<Verdict> verdict = search.best(candidates, judgement.nodes, stop)) {
        if (!lacksRoute(candidates[verdict->index]))
            return candidates[verdict->index].plan;
        // The lock move limit is seldom in the way, so routes are checked for all only once it has been.
        std::erase_if(candidates, lacksRoute);
    }
    if (stop.stop_requested())
        return std::nullopt;
    return Plan{{position.rules->landed(position.board, position.piece)}};
}

} // namespace fangkuai::bot
