#pragma once

#include "base/Worker.h"
#include "data/storage/Records.h"
#include "data/storage/Rescue.h"
#include "data/storage/SaveWarning.h"
#include "data/storage/SavedGames.h"

namespace fangkuai {

/// The interface thread's access to a player's saved games, bests, history and replays, and to the shared high scores.
/// Every call returns at once, and workers do the file work. An answer is called later on this thread, unless its
/// receiver has been deleted.
class Archive : public QObject {
    Q_OBJECT

public:
    template <class T>
    using Answer = std::function<void(T)>;

    /// Starts reading the high scores in the background.
    explicit Archive(const Paths& paths, QObject* parent = nullptr);
    ~Archive() override;

    [[nodiscard]] const PlayerId& player() const { return paths_.player; }

    /// Replaces the whole text of a game's journal, creating the journal if it is new.
    void writeJournal(const QString& id, const QByteArray& text);
    void extendJournal(const QString& id, const QByteArray& lines);
    void discardJournal(const QString& id);
    /// Answers with the unfinished games that no running copy has taken, this one included, the most recently played
    /// last. Any finished game that is found on the way is filed under \a playerName.
    void findSavedGames(const QString& playerName, const QObject* receiver, const Answer<QList<SavedGame>>& answer);
    /// Gives up the unfinished games that this running copy has taken, so that they can be found again.
    void releaseSavedGames();
    /// Stores a finished game. The scores include it at once, and its journal stays until all else is on disk.
    void file(const FinishedGame& game);
    void fileReview(const QString& id, const coach::Summary& summary);
    /// Adds a game that was played elsewhere to the history. The \a result must have its review.
    void fileImported(const Result& result);
    void listMissingFromHistory(const QStringList& ids, const QObject* receiver, const Answer<QStringList>& answer);
    /// Answers with the ids of those \a latest games that have a replay but no review, newest first.
    void listUnreviewed(int latest, const QObject* receiver, const Answer<QStringList>& answer);

    /// Returns the tables that all players share.
    [[nodiscard]] const HighScores& highScores() const { return scores_.shared; }
    /// Returns this player's own best results and wins, from which their medals follow.
    [[nodiscard]] const HighScores& bests() const { return scores_.own; }
    /// Reads the high scores again, to pick up what other running copies have added.
    void reloadHighScores();
    /// Answers with \a result, completed by the keys and finesse faults counted in its replay if that can be read.
    /// Records that older releases stored lack these two figures.
    void countKeysFromReplay(const Result& result, const QObject* receiver, const Answer<Result>& answer);
    /// Puts the player's new \a name on their records. Those that an older release stored keep theirs.
    void sign(const QString& name);
    /// Sets aside the shared tables and this player's bests.
    void clearHighScores();
    [[nodiscard]] bool canUndoClear() const { return scores_.canUndoClear; }
    void undoClear();

    /// Answers with every finished game, oldest first.
    void readHistory(const QObject* receiver, const Answer<OrFailure<QList<Result>>>& answer);
    void readStatistics(const QObject* receiver, const Answer<OrFailure<Statistics>>& answer);
    /// Answers with the stored replays, newest first.
    void listReplays(const QObject* receiver, const Answer<QList<StoredReplay>>& answer);
    /// Frees such a list on the worker, because after years of play that takes longer than several frames.
    void dispose(QList<StoredReplay> replays);
    /// Works out the result of a game that is not in the history, by playing its \a replay to the end.
    void readResult(const StoredReplay& replay, const QObject* receiver, const Answer<OrFailure<Result>>& answer);
    [[nodiscard]] ReplayStore replayStore() const { return ReplayStore(paths_.replays()); }
    [[nodiscard]] QString replayPath(const QString& id) const { return replayStore().pathOf(id); }
    /// Returns where the replay of \a result is, which may be another player's.
    [[nodiscard]] QString replayPath(const Result& result) const;
    void exportReplay(const QString& source, const QString& destination, const QObject* receiver,
                      const Answer<WriteFailure>& answer);
    /// Writes \a bytes, such as a picture, to a place that the player chose.
    void exportFile(const QByteArray& bytes, const QString& destination, const QObject* receiver,
                    const Answer<WriteFailure>& answer);
    /// Deletes as many as it can, and answers with the first failure. Nothing else ever deletes a replay.
    void deleteReplays(const QStringList& paths, const QObject* receiver, const Answer<WriteFailure>& answer);

    /// Adds to \a unsaved the games and names that could not be written. It blocks, as finish() does.
    void addUnsavedTo(Unsaved& unsaved);
    /// Files the finished games of \a unsaved, and saves the others for findSavedGames().
    void restore(const Unsaved& unsaved);
    /// Reads a rescue file, leaving out the games that have been filed since it was written.
    void readRescue(const QString& path, const QObject* receiver, const Answer<OrFailure<Rescue>>& answer);

    [[nodiscard]] const SaveWarning& warning() const { return warning_; }
    /// Tries again to write whatever could not be written, or was deleted while the program ran.
    void retry();
    /// Blocks until the workers are idle and every answer has been given. Call it only when the program is ending.
    void finish();

signals:
    /// The shared tables, the player's bests or canUndoClear() have changed.
    void highScoresChanged();
    /// Carries a message that the player should be shown once.
    void notice(const QString& message);

private:
    struct Scores {
        HighScores shared;
        HighScores own;
        bool canUndoClear = false;

        friend bool operator==(const Scores&, const Scores&) = default;
    };

    void changeJournals(const std::function<void(SavedGames&)>& change);
    void changeRecords(const std::function<Records::Report(Records&)>& change);
    void applyReport(const Records::Report& report);
    void setScores(const Scores& scores);
    void updateWarning();

    Paths paths_;
    Scores scores_;
    int changesUnderway_ = 0;
    WriteFailure journalFailure_;
    WriteFailure recordsFailure_;
    SaveWarning warning_;

    // `savedGames_` and `records_` are each used only on the thread of the worker beneath it. There are two workers so
    // that saving a piece never waits while years of history are read.
    SavedGames savedGames_;
    Worker journalWorker_{Worker::Kind::Files};
    Records records_;
    Worker recordsWorker_{Worker::Kind::Files};
};

} // namespace fangkuai
