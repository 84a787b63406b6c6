#pragma once

#include "data/profile/Result.h"

#include <QCoreApplication>

namespace fangkuai {

class HighScores;

/// Names games, their players and their results.
class GameTexts {
    Q_DECLARE_TR_FUNCTIONS(GameTexts)

public:
    static QString programName();
    static QString name(GameKind kind);
    /// Returns an empty string if the variant needs no name, as in a game with no goal.
    static QString variant(Table table);
    static QString goal(const Goal& goal);
    /// These two name and describe rules that are like Modern.
    static QString rules(RuleSet rules);
    static QString aboutRules(RuleSet rules);
    /// Returns the name of the game, followed by its variant if it has several.
    static QString name(Table table);
    /// Returns the name of the table, followed by the title if the game was a stage.
    static QString name(const Result& result);
    /// Returns the player's name, or else words such as "You" or "Left player". The viewpoint's board is the left one.
    static QString player(const Seating& seating, Seat seat);

    static QString outcome(const Match& match);
    /// Returns the one figure that sums up a match, whether or not it is finished.
    static QString headline(const Match& match);
    static QString headline(const Result& result);
    static QString grade(Grade grade);
    static QString points(qint64 score);
    /// Says how far an unfinished match has come, in words that need no label.
    static QString standing(const Match& match);
    static QString best(const HighScores& scores, Table table);
    static QString best(const Result& result);
    static QString unranked();
    /// Returns \a name, or a word that stands in for it if it is empty.
    static QString playerName(const QString& name);
    static QString playerName(const Result& result);
    static QString guest();

private:
    static QString score(const Result::HeadToHead& headToHead);
    static QString stageOutcome(bool isPassed);
    static QString victory(const Seating& seating, Seat winner);
};

} // namespace fangkuai
