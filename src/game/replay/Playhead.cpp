#include "game/replay/Playhead.h"

#include <algorithm>

namespace fangkuai {

Millis Playhead::nextPieceTime() const
{
    const auto next = std::ranges::upper_bound(pieceTimes_, now());
    return next != pieceTimes_.end() ? *next : length();
}

Millis Playhead::previousPieceTime() const
{
    const auto notBefore = std::ranges::lower_bound(pieceTimes_, now());
    return notBefore != pieceTimes_.begin() ? *std::prev(notBefore) : Millis::zero();
}

} // namespace fangkuai
