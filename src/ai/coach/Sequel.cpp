#include "ai/coach/Sequel.h"

#include <algorithm>

namespace fangkuai::coach {

VariationStep stepOf(const RecordedTurn& turn)
{
    return {.board = turn.problem.board,
            .plan = turn.played,
            .clear = turn.clear,
            .attack = turn.attack,
            .cancelled = std::min(turn.attack, turn.problem.waitingGarbage),
            .rules = turn.problem.ruleSet(),
            .endsGame = turn.toppedOut};
}

Sequel::Sequel(std::span<const RecordedTurn> turns) : turns_(turns.first(std::min(turns.size(), longest)))
{
    turns_ = {turns_.begin(), std::find_if(turns_.begin() + 1, turns_.end(), [](const RecordedTurn& each) {
                  return each.startsAfresh;
              })};
}

std::vector<Plan> Sequel::plans() const
{
    const Rules& rules = turn().problem.rules();
    std::vector<Plan> plans;
    int risen = 0;
    for (const VariationStep& step : steps(Problem::longestQueue)) {
        risen += step.risenBefore;
        Plan plan = step.plan;
        plan.placement.piece = plan.placement.piece.moved({0, -risen});
        const Cells cells = rules.cells(plan.placement.piece);
        if (!plans.empty() && (lowestRow(cells) < 0 || highestRow(cells) >= Field::height))
            break;
        plans.push_back(plan);
    }
    return plans;
}

Variation Sequel::steps(std::size_t most) const
{
    Variation steps;
    for (const RecordedTurn& each : turns_.first(std::min(most, turns_.size()))) {
        const int risen = steps.empty() ? 0 : each.problem.board.stackHeight() - steps.back().after().stackHeight();
        if (risen < 0)
            break;
        steps.push_back(stepOf(each));
        steps.back().risenBefore = risen;
    }
    return steps;
}

} // namespace fangkuai::coach
