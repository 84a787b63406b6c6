#include "play/engine/HintFinder.h"

#include "ai/moves/FrameRoute.h"
#include "ai/bot/Planner.h"

namespace fangkuai {

HintFinder::HintFinder(QObject* parent) : QObject(parent), thinker_(this)
{
}

void HintFinder::request(const Match& match)
{
    think(match, std::nullopt);
}

void HintFinder::reconsider(const Match& match, const Piece& placement)
{
    think(match, placement);
}

void HintFinder::think(const Match& match, const std::optional<Piece>& shown)
{
    cancel();
    if (match.isOver() || match.isBetweenRounds())
        return;
    const std::optional<Position> position = Position::of(match.game());
    if (!position)
        return;
    isThinking_ = true;
    thinker_.start([this, position, shown, aim = match.info().aim](const Thinker::Job& job) {
        std::optional<Plan> plan;
        if (!shown || !bot::isStillInReach(*position, {{*shown}}))
            plan = bot::choosePlan(*position, bot::Evaluation(aim), {}, job.stopToken());
        job.report([this, plan, keys = plan ? keysBeforeEntry(*position, *plan) : KeySet()] {
            isThinking_ = false;
            if (plan)
                emit found(plan->placement.piece, plan->useHold, keys);
        });
    });
}

void HintFinder::cancel()
{
    thinker_.cancel();
    isThinking_ = false;
}

} // namespace fangkuai

#include "moc_HintFinder.cpp"
