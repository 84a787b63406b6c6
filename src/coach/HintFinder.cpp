#include "coach/HintFinder.h"

#include "bot/Planner.h"

namespace fangkuai {

HintFinder::HintFinder(QObject* parent) : QObject(parent), thinker_(this)
{
}

void HintFinder::request(const Match& match, Seat seat)
{
    cancel();
    if (match.isOver() || match.isBetweenRounds() || indexOf(seat) >= match.seats().size())
        return;
    const std::optional<bot::Position> position = bot::Position::of(match.game(seat));
    if (!position)
        return;
    thinker_.start([this, position, aim = match.info().aim](const Thinker::Job& job) {
        if (const auto plan = bot::choosePlan(*position, bot::Evaluation(aim), {}, job.stopToken()))
            job.report([this, plan] { emit found(plan->placement.piece, plan->useHold); });
    });
}

void HintFinder::cancel()
{
    thinker_.cancel();
}

} // namespace fangkuai
