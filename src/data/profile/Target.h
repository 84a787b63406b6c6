#pragma once

#include "data/profile/Awards.h"

namespace fangkuai {

/// The next thing for a player to try for: a small step beyond their best, or a medal if that is no further.
struct Target {
    /// The figure to reach, in the unit of MedalFigures.
    qint64 figure = 0;
    /// The medal that this figure earns, if it is the mark for one.
    std::optional<Medal> medal{};

    /// Returns the target that follows \a best, which is never more than half as far again, but for a single row or
    /// grade. With no best it is the first target. Returns nothing if \a table has no medals, or nothing lies beyond.
    static std::optional<Target> after(Table table, std::optional<qint64> best);
    /// Returns the target that follows a player's \a bests in \a table.
    static std::optional<Target> after(Table table, const HighScores& bests);
    /// Returns the first of the targets after \a best that a game's \a score has yet to reach.
    static Target ahead(Table table, std::optional<qint64> best, qint64 score);

    friend bool operator==(Target, Target) = default;
};

} // namespace fangkuai
