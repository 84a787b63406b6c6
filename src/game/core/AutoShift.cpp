#include "game/core/AutoShift.h"

#include <algorithm>
#include <utility>

namespace fangkuai {

void AutoShift::press(Action direction, Duration firstRepeat)
{
    overridden_ = std::exchange(acting_, Held{direction, firstRepeat});
    nextRepeat_ = std::max(firstRepeat, cutUntil_);
}

void AutoShift::release(Action direction, Duration now, Duration arr)
{
    if (!acting_ || acting_->direction != direction) {
        overridden_.reset();
        return;
    }
    acting_ = std::exchange(overridden_, std::nullopt);
    resume(now, arr);
}

void AutoShift::passThrough(Duration time, Duration arr)
{
    if (nextRepeat_ <= time && nextRepeat_ != never)
        nextRepeat_ = arr > Duration::zero() ? time + arr - (time - nextRepeat_) % arr : never;
}

void AutoShift::resume(Duration now, Duration arr)
{
    nextRepeat_ = acting_ ? acting_->firstRepeat : never;
    passThrough(now, arr);
    if (cutUntil_ > now)
        cutUntil(cutUntil_);
}

void AutoShift::cutUntil(Duration time)
{
    cutUntil_ = time;
    if (acting_ && (nextRepeat_ < time || nextRepeat_ == never)) // At ARR 0 a charged key has no next repeat.
        nextRepeat_ = time;
}

int AutoShift::direction() const
{
    return acting_ ? columnStep(acting_->direction) : 0;
}

int AutoShift::chargedDirection(Duration now) const
{
    return acting_ && std::max(acting_->firstRepeat, cutUntil_) <= now ? direction() : 0;
}

} // namespace fangkuai
