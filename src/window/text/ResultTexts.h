#pragma once

#include "data/profile/Awards.h"

#include <QCoreApplication>

namespace fangkuai {

/// What a result comes to: its medal, how far it is from the next, and its figures.
class ResultTexts {
    Q_DECLARE_TR_FUNCTIONS(ResultTexts)

public:
    struct Detail {
        QString label;
        QString value;
    };

    static QString medal(Medal medal);
    /// What it takes, such as "1,000 points".
    static QString mark(Table table, MedalMark mark);
    /// The medal and what it takes.
    static QString goal(Table table, MedalMark mark);
    /// What \a result lacks for \a mark.
    static QString distance(const Result& result, MedalMark mark);
    /// Where \a result stands among \a scores, which have it, and against the record that stood before it.
    static QString standing(const Result& result, const HighScores& scores, const std::optional<Result>& before);
    /// On the seal.
    static QString recordSeal();

    /// The columns of figures in a list of records.
    static QStringList recordHeadings(Table table);
    /// One for each heading; a dash for what \a result does not state.
    static QStringList recordFigures(const Result& result);
    /// Its speed, keys and wasteful moves, a line each; empty unless it states them all.
    static QString keying(const Result& result);

    /// With two seats, each value is of both, the viewpoint's first.
    static QList<Detail> details(const Match& match);
    static QString clears(const Match& match);
    /// The time of each that is done; empty if none is.
    static QString sections(const Match& match);

private:
    static QString gap(const Result& result, qint64 figure);
};

} // namespace fangkuai
