#pragma once

#include "ai/coach/RecordedTurn.h"

#include <set>

namespace fangkuai::coach {

/// Finds the turns in which the player was not trying. Those are any three or more pieces in a row that were left where
/// they appeared, and all that follows such pieces until a row is cleared or the round ends.
class GivingUp {
public:
    /// Must be shown every turn, in order.
    void follow(const RecordedTurn& turn);
    [[nodiscard]] bool covers(int turnNumber) const { return turns_.contains(turnNumber); }

private:
    int untouchedInARow_ = 0;
    bool hasGivenUp_ = false;
    std::set<int> turns_;
};

} // namespace fangkuai::coach
