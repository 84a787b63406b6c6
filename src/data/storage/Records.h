#pragma once

#include "data/profile/Statistics.h"
#include "data/profile/StoredReplay.h"
#include "data/storage/FinishedGame.h"
#include "data/storage/History.h"
#include "data/storage/ReplayStore.h"
#include "data/storage/Standings.h"

namespace fangkuai {

/// The files of a player's finished games: replays, scores and history. What cannot be written waits in memory for the
/// next try.
class Records {
public:
    struct Report {
        HighScores highScores;
        HighScores bests;
        bool canUndoClear = false;
        /// The ids of the games that have been written in full since the last report, so that their journals can go.
        QStringList filed;
        QStringList notices;
        WriteFailure failure;
    };

    explicit Records(const Paths& paths);

    /// Reads the scores again, and writes everything that is waiting.
    Report sync();
    /// Does the same as sync(), but touches no file if everything is written already.
    Report retry();
    Report file(const FinishedGame& game);
    Report fileReview(const QString& id, const coach::Summary& summary);
    /// Adds a game that was played elsewhere, with its review, to the history alone.
    Report fileImported(const Result& result);
    Report rename(const QString& id, const QString& name);
    /// Puts \a name on all of the player's shared records, except those that an older release stored.
    Report sign(const QString& name);
    Report clearScores();
    Report undoClear();

    [[nodiscard]] OrFailure<QList<Result>> history() const { return history_.results(); }
    [[nodiscard]] OrFailure<Statistics> statistics() const;
    /// Lists the stored replays, newest first.
    [[nodiscard]] QList<StoredReplay> replays() const;
    /// Returns the finished games of which some part is not on disk yet.
    [[nodiscard]] QList<FinishedGame> waitingGames() const;
    [[nodiscard]] const QMap<QString, QString>& waitingNames() const { return scores_.waitingNames(); }
    /// Returns the ids of those \a latest games that have a replay but no review, newest first.
    [[nodiscard]] QStringList unreviewed(int latest) const;
    /// Returns those of \a ids that the history does not have.
    [[nodiscard]] QStringList missingFromHistory(QStringList ids) const;

private:
    struct WaitingGame {
        FinishedGame game;
        bool hasReplay = false;
        bool inHistory = false;
        bool isWithOthers = false;
    };

    [[nodiscard]] WriteFailure writeForOthers(const FinishedGame& game) const;
    [[nodiscard]] WriteFailure writeReviews();
    Report report(const QStringList& filed);

    Paths paths_;
    Standings scores_;
    History history_;
    ReplayStore replays_;
    QList<WaitingGame> waiting_;
    QMap<QString, coach::Summary> newReviews_;
    QList<Result> newImports_;
    WriteFailure failure_;
};

} // namespace fangkuai
