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
}

int AutoShift::direction() const
{
    return acting_ ? columnStep(acting_->direction) : 0;
}

int AutoShift::chargedDirection(Duration now) const
{
    return acting_ && acting_->firstRepeat <= now ? direction() : 0;
}

} // namespace fangkuai
