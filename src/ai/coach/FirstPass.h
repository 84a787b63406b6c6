#pragma once

#include "ai/coach/GivingUp.h"
#include "ai/coach/Judge.h"
#include "ai/coach/Review.h"
#include "ai/coach/SetUps.h"

namespace fangkuai::coach {

/// What a quick pass over the whole of a game finds, before any move is judged.
class FirstPass {
public:
    FirstPass(const TurnSource& turns, const std::stop_token& stop);

    static bool isToBeJudged(const RecordedTurn& turn);

    /// Returns a review that lacks only the summary and the mistakes.
    [[nodiscard]] const Review& outline() const { return outline_; }
    [[nodiscard]] std::size_t turnsToJudge() const { return turnsToJudge_; }
    [[nodiscard]] Background backgroundOf(const RecordedTurn& turn) const;
    [[nodiscard]] bool hadGivenUpAt(const RecordedTurn& turn) const { return givingUp_.covers(turn.number); }

private:
    Review outline_;
    std::size_t turnsToJudge_ = 0;
    GivingUp givingUp_;
    SetUps setUps_;
    Rhythm usual_;
};

} // namespace fangkuai::coach
