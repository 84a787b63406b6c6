#include "play/engine/HintFinder.h"

#include "ai/bot/Planner.h"
#include "ai/coach/Judge.h"
#include "ai/moves/FrameRoute.h"

namespace fangkuai {

void HintFinder::request(const Match& match, const std::optional<Piece>& shown)
{
    cancel();
    if (match.isOver() || match.isBetweenRounds())
        return;
    const std::optional<Position> position = Position::of(match.game());
    if (!position)
        return;
    isThinking_ = true;
    const coach::Proficiency proficiency =
        std::max(proficiency_, coach::Habits::in(match.game().tally()).proficiency());
    const auto search = [position, shown, proficiency, game = match.setup().judgedAs()](const std::stop_token& stop) {
        std::optional<Plan> plan;
        if (!shown || !bot::isStillInReach(*position, {{*shown}}))
            plan = coach::hintFor(*position, game, proficiency, stop);
        return std::pair(plan, plan ? keysBeforeEntry(*position, *plan) : KeySet());
    };
    worker_.replace(search, [this](const std::pair<std::optional<Plan>, KeySet>& hint) {
        isThinking_ = false;
        if (const auto& [plan, keys] = hint; plan)
            emit found(plan->placement.piece, plan->useHold, keys);
    });
}

void HintFinder::cancel()
{
    worker_.cancel();
    isThinking_ = false;
}

} // namespace fangkuai

#include "moc_HintFinder.cpp"
