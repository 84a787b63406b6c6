#pragma once

#include "data/profile/Target.h"

#include <QCoreApplication>

namespace fangkuai {

/// Describes a result: its medal, the next goal, and its figures.
class ResultTexts {
    Q_DECLARE_TR_FUNCTIONS(ResultTexts)

public:
    struct Detail {
        QString label;
        QString value;
    };

    static QString medal(Medal medal);
    /// Says what it takes to reach \a figure, such as "1,000 points".
    static QString requirement(Table table, qint64 figure);
    /// Names the target's medal, or else calls it the next goal.
    static QString label(Target target);
    /// Gives the label of \a target, and says what it takes.
    static QString target(Table table, Target target);
    /// Says how \a result compares with the player's \a bests, which include it, or with their best \a before it.
    /// \a rank is its place in the shared table.
    static QString standing(const Result& result, const HighScores& bests, const std::optional<Result>& before,
                            std::optional<int> rank);
    /// Returns the words on the seal that marks a new record.
    static QString recordSeal();

    /// Returns the headings of the columns of figures in a list of records.
    static QStringList recordHeadings(Table table);
    /// Returns a figure for each of recordHeadings(), with a dash for one that \a result lacks.
    static QStringList recordFigures(const Result& result);
    /// Returns a line each for speed, keys and wasteful moves, or an empty string if \a result lacks any of them.
    static QString keying(const Result& result);

    /// Returns the figures of \a match. With two seats a value shows both, the viewpoint's first.
    static QList<Detail> details(const Match& match);
    static QString clears(const Match& match);
    /// Lists the time of each finished section, or returns an empty string if there is none.
    static QString sections(const Match& match);

private:
    static QString newBest(const Result& result, const std::optional<Result>& before);
    static QString shortOf(const Result& result, const Result& best);
    static QString gap(const Result& result, qint64 figure);
};

} // namespace fangkuai
