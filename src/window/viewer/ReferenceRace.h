#pragma once

#include "ai/coach/Tempo.h"
#include "data/profile/HighScores.h"

namespace fangkuai {

/// The race that another is measured against.
struct ReferenceRace {
    /// When each of its splits ended.
    QList<Millis> ends;
    /// The race that is measured is itself the best.
    bool isRunnerUp = false;

    /// The best in \a scores, other than the race of that \a tempo itself. None if no other ran to the same goal.
    static std::optional<ReferenceRace> of(const Setup& setup, const coach::Tempo& tempo, const HighScores& scores);

    [[nodiscard]] Millis timeOf(qsizetype split) const { return ends.at(split) - ends.value(split - 1); }
};

} // namespace fangkuai
