#pragma once

#include "ai/coach/RecordedTurn.h"

namespace fangkuai::coach {

/// Finds the stretches of a game that paid off too late for any search to see: an opener, the way to a perfect clear,
/// and a wide well with its combo or quad.
class SetUps {
public:
    /// Must be shown every turn, in order.
    void follow(const RecordedTurn& turn);
    [[nodiscard]] bool cover(int turnNumber) const;

private:
    void followOpener(const RecordedTurn& turn);
    void add(Range<int> turns);

    /// The stretches are in order, and do not overlap.
    std::vector<Range<int>> stretches_;
    int firstOfRound_ = 1;
    /// The last turn at which the opener may still pay off.
    int openerDeadline_ = 0;
    int lastClear_ = 0;
    /// If the combo under way began in a wide well, this is the turn at which the building of that well began.
    std::optional<int> wideWellBegan_;
};

} // namespace fangkuai::coach
