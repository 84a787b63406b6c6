#pragma once

#include "data/storage/Records.h"
#include "data/storage/SavedGames.h"

// Helpers that read what is on disk now, as another running copy of the game would.
namespace fangkuai::test {

inline HighScores storedHighScores(const Paths& paths)
{
    return Records(paths).sync().highScores;
}

inline HighScores storedBests(const Paths& paths)
{
    return Records(paths).sync().bests;
}

inline QList<Result> storedHistory(const Paths& paths)
{
    return std::get<QList<Result>>(History(paths.history()).results());
}

inline std::optional<SavedGame> latestOf(const QList<SavedGame>& games)
{
    return games.isEmpty() ? std::nullopt : std::optional(games.last());
}

inline std::optional<SavedGame> storedSavedGame(const Paths& paths)
{
    return latestOf(SavedGames(paths).search({}).unfinished);
}

} // namespace fangkuai::test
