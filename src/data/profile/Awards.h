#pragma once

#include "data/profile/HighScores.h"

// Medals follow from results and are never stored, so a result of any age has one.
namespace fangkuai {

/// The score, time, grade or level that a medal requires.
struct MedalMark {
    Medal medal = Medal::Bronze;
    /// The figure to reach, in the unit of MedalFigures.
    qint64 figure = 0;

    friend bool operator==(MedalMark, MedalMark) = default;
};

/// Returns the marks from bronze up. Practice and matches of two people have none.
QList<MedalMark> medalMarks(Table table);
/// Returns the best medal that \a result earns. A result that is unranked or does not count earns none.
std::optional<Medal> medalOf(const Result& result);
/// Returns the best medal held in \a table. In Versus, all of the computer's levels share their medals.
std::optional<Medal> bestMedal(const HighScores& scores, Table table);
/// Whether \a match would have a higher score or grade than \a record if the player ended it now.
bool hasPassed(const Match& match, const Result& record);

} // namespace fangkuai
