#pragma once

#include "ai/coach/RecordedTurn.h"
#include "ai/coach/Variation.h"

namespace fangkuai::coach {

/// A move, and what the player really did after it in the same round.
class Sequel {
public:
    /// The coach looks this many pieces ahead at most.
    static constexpr std::size_t longest = 40;

    /// The move is that of the first of \a turns, which must outlive the sequel.
    explicit Sequel(std::span<const RecordedTurn> turns);

    [[nodiscard]] const RecordedTurn& turn() const { return turns_.front(); }
    /// Returns the move and those after it, as they would have been if no garbage had risen. The list ends where that
    /// makes no sense.
    [[nodiscard]] std::vector<Plan> plans() const;
    /// Returns the move and those after it as they were. The steps have no keys and no previews.
    [[nodiscard]] Variation steps(std::size_t most = longest) const;
    /// Returns the time from the move's lock to that of a later \a step.
    [[nodiscard]] Millis timeTo(int step) const { return turns_[step].lockedAt - turn().lockedAt; }

private:
    std::span<const RecordedTurn> turns_;
};

/// Returns \a turn as a step without keys and previews.
VariationStep stepOf(const RecordedTurn& turn);

} // namespace fangkuai::coach
