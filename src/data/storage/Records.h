#pragma once

#include "data/profile/Statistics.h"
#include "data/profile/StoredReplay.h"
#include "data/storage/History.h"
#include "data/storage/ReplayStore.h"
#include "data/storage/ScoreFile.h"

namespace fangkuai {

/// The files of finished games: replays, scores and history. What cannot be written waits in memory for the next try.
class Records {
public:
    struct Report {
        HighScores highScores;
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
    Report rename(const QString& id, const QString& name);
    Report clearScores();

    [[nodiscard]] OrFailure<Statistics> statistics() const;
    /// Lists the stored replays, newest first.
    [[nodiscard]] QList<StoredReplay> replays() const;
    /// Returns the finished games of which some part is not on disk yet.
    [[nodiscard]] QList<FinishedGame> waitingGames() const;
    [[nodiscard]] const QMap<QString, QString>& waitingNames() const { return scores_.waitingNames(); }
    /// Returns the ids of those \a latest games that have a replay but no review, newest first.
    [[nodiscard]] QStringList unreviewed(int latest) const;

private:
    struct WaitingGame {
        FinishedGame game;
        bool hasReplay = false;
        bool inHistory = false;
    };

    [[nodiscard]] WriteFailure writeReviews();

    ScoreFile scores_;
    History history_;
    ReplayStore replays_;
    QList<WaitingGame> waiting_;
    QMap<QString, coach::Summary> newReviews_;
    WriteFailure failure_;
};

} // namespace fangkuai
