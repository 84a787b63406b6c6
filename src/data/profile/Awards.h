#pragma once

#include "data/profile/HighScores.h"

// Medals follow from results and are never stored, so a result of any age has one.
namespace fangkuai {

/// What a medal takes.
struct MedalMark {
    Medal medal = Medal::Bronze;
    /// One of the MedalFigures.
    qint64 figure = 0;

    friend bool operator==(MedalMark, MedalMark) = default;
};

/// Bronze, silver and gold. Empty for Practice and for two players.
QList<MedalMark> medalMarks(Table table);
/// The best that \a result earns. None if it is unranked or does not count.
std::optional<Medal> medalOf(const Result& result);
/// In Versus, over all of the computer's levels.
std::optional<Medal> bestMedal(const HighScores& scores, Table table);
/// What there is to aim for with \a held in hand. None after gold.
std::optional<MedalMark> nextMark(Table table, std::optional<Medal> held);

/// Whether \a match would have a higher score or grade than \a record if the player ended it now.
bool hasPassed(const Match& match, const Result& record);

} // namespace fangkuai
