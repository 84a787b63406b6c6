#pragma once

#include "data/profile/Result.h"

#include <QCoreApplication>

namespace fangkuai {

class HighScores;

/// What games and their results are called.
class GameTexts {
    Q_DECLARE_TR_FUNCTIONS(GameTexts)

public:
    static QString programName();
    static QString name(GameKind kind);
    /// Empty for a game with no goal.
    static QString variant(Table table);
    /// The game, and its variant if it has several.
    static QString name(Table table);
    /// The viewpoint's board is the left one.
    static QString player(const Seating& seating, Seat seat);

    /// How a match ended.
    static QString outcome(const Match& match);
    /// The one figure that sums up a match, finished or not.
    static QString headline(const Match& match);
    static QString headline(const Result& result);
    static QString grade(Grade grade);
    static QString points(qint64 score);
    /// How far an unfinished match has come, in words that stand alone.
    static QString standing(const Match& match);
    static QString best(const HighScores& scores, Table table);
    static QString unranked();
    static QString playerName(const Result& result);

private:
    static QString score(const Result::Duel& duel);
    static QString victory(const Seating& seating, Seat winner);
};

} // namespace fangkuai
