#include "core/AutoShift.h"

#include <utility>

namespace fangkuai {

void AutoShift::press(Action direction, Duration firstRepeat)
{
    overridden_ = std::exchange(acting_, Held{direction, firstRepeat});
    nextRepeat_ = firstRepeat;
}

void AutoShift::release(Action direction, Duration now, Duration arr)
{
    if (!acting_ || acting_->direction != direction) {
        overridden_.reset();
        return;
    }
    acting_ = std::exchange(overridden_, std::nullopt);
    if (acting_ && now < acting_->firstRepeat)
        nextRepeat_ = acting_->firstRepeat;
    else if (acting_ && arr > Duration::zero())
        nextRepeat_ = now + arr - (now - acting_->firstRepeat) % arr;
    else
        nextRepeat_ = never;
}

void AutoShift::repeated(Duration arr)
{
    nextRepeat_ = arr > Duration::zero() ? nextRepeat_ + arr : never;
}

int AutoShift::chargedDirection(Duration now) const
{
    return acting_ && acting_->firstRepeat <= now ? columnStep(acting_->direction) : 0;
}

} // namespace fangkuai
