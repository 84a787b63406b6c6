#include "window/viewer/Stretch.h"

#include <algorithm>

namespace fangkuai {

Stretch::Stretch(Millis time, Millis length) : replayLength_(length)
{
    startAt(time - usual);
}

void Stretch::startAt(Millis time)
{
    start_ = std::clamp(time, Millis::zero(), replayLength_);
    end_ = std::min({end_ > start_ ? end_ : start_ + usual, start_ + longest, replayLength_});
}

void Stretch::endAt(Millis time)
{
    end_ = std::clamp(time, Millis::zero(), replayLength_);
    start_ = std::max({start_ < end_ ? start_ : end_ - usual, end_ - longest, Millis::zero()});
}

} // namespace fangkuai
