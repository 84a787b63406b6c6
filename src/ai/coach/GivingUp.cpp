#include "ai/coach/GivingUp.h"

#include <algorithm>

namespace fangkuai::coach {
namespace {

bool isUntouched(const RecordedTurn& turn)
{
    const Dealt dealt = turn.problem.queue.front();
    const Piece appeared = turn.problem.rules().spawned(dealt.type, dealt.rotation);
    const Piece& locked = turn.played.placement.piece;
    return !turn.played.useHold && locked.rotation == appeared.rotation && locked.origin.x == appeared.origin.x;
}

} // namespace

void GivingUp::follow(const RecordedTurn& turn)
{
    constexpr int leastInARow = 3;
    if (turn.startsAfresh || turn.clear.rows > 0) {
        untouchedInARow_ = 0;
        hasGivenUp_ = false;
    }
    untouchedInARow_ = isUntouched(turn) ? untouchedInARow_ + 1 : 0;
    hasGivenUp_ |= untouchedInARow_ == leastInARow;
    for (int back = 0; hasGivenUp_ && back < std::clamp(untouchedInARow_, 1, leastInARow); ++back)
        turns_.insert(turn.number - back);
}

} // namespace fangkuai::coach
