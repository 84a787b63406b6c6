#pragma once

#include "ai/coach/Tempo.h"
#include "data/profile/HighScores.h"

namespace fangkuai {

/// A `ReferenceRace` is the earlier race against which the splits of a replay are measured.
struct ReferenceRace {
    /// The times at which its splits ended.
    QList<Millis> ends;
    /// Whether this is the second best race, because the measured race is itself the best.
    bool isRunnerUp = false;

    /// Returns the best race in \a scores other than that of \a tempo, or nothing if no other ran to the same goal.
    static std::optional<ReferenceRace> of(const Setup& setup, const coach::Tempo& tempo, const HighScores& scores);

    [[nodiscard]] Millis timeOf(qsizetype split) const { return ends.at(split) - ends.value(split - 1); }
};

} // namespace fangkuai
