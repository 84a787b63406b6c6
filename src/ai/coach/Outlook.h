#pragma once

#include "ai/coach/RecordedTurn.h"

namespace fangkuai::coach {

/// Follows how a game stands: how sound the board is, and how fast the last pieces have earned what wins the game.
class OutlookCurve {
public:
    /// Returns the outlook after \a turn, from 0 for a lost game to 100. The turns must come in order.
    int after(const RecordedTurn& turn);

private:
    /// Both of these are decaying sums, in which each piece counts for less than the next.
    double earned_ = 0;
    double par_ = 0;
    Millis lastLock_{};
};

} // namespace fangkuai::coach
