#include "ai/coach/FirstPass.h"

#include "ai/coach/Outlook.h"

#include <algorithm>

namespace fangkuai::coach {
namespace {

Millis medianOf(std::vector<Millis> times)
{
    std::ranges::sort(times);
    return times.empty() ? Millis::zero() : times[times.size() / 2];
}

} // namespace

FirstPass::FirstPass(const TurnSource& turns, const std::stop_token& stop)
{
    OutlookCurve curve;
    PraiseFinder praise;
    DefeatFinder defeats;
    std::vector<Millis> pauses;
    std::vector<Millis> pieceTimes;
    const auto follow = [&](const RecordedTurn& turn) {
        outline_.moments.push_back({turn.lockedAt, curve.after(turn)});
        outline_.aim = turn.problem.aim();
        givingUp_.follow(turn);
        setUps_.follow(turn);
        praise.follow(turn);
        defeats.follow(turn, givingUp_);
        turnsToJudge_ += isToBeJudged(turn) ? 1 : 0;
        if (turn.isOwn)
            outline_.habits.add(turn.clear, turn.played.useHold);
        if (turn.isOwn && turn.steering) {
            pauses.push_back(turn.steering->pause);
            pieceTimes.push_back(turn.lockedAt - turn.appearedAt);
        }
    };
    turns(follow, stop);
    outline_.praise = praise.best();
    outline_.defeat = defeats.last();
    usual_ = {medianOf(std::move(pauses)), medianOf(std::move(pieceTimes))};
}

bool FirstPass::isToBeJudged(const RecordedTurn& turn)
{
    return turn.isOwn && turn.canBeJudged && turn.problem.isValid();
}

Background FirstPass::backgroundOf(const RecordedTurn& turn) const
{
    return {outline_.habits.proficiency(), usual_, setUps_.cover(turn.number)};
}

} // namespace fangkuai::coach
