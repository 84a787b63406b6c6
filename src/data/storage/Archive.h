#pragma once

#include "base/Worker.h"
#include "data/storage/Records.h"
#include "data/storage/Rescue.h"
#include "data/storage/SaveWarning.h"
#include "data/storage/SavedGames.h"

namespace fangkuai {

/// The interface thread's access to saved games, high scores, the history and replays. Every call returns at once, and
/// workers do the file work. An answer is called later on this thread, unless its receiver has been deleted.
class Archive : public QObject {
    Q_OBJECT

public:
    template <class T>
    using Answer = std::function<void(T)>;

    /// Starts reading the high scores in the background.
    explicit Archive(const Paths& paths, QObject* parent = nullptr);
    ~Archive() override;

    /// Replaces the whole text of a game's journal, creating the journal if it is new.
    void writeJournal(const QString& id, const QByteArray& text);
    void extendJournal(const QString& id, const QByteArray& lines);
    void discardJournal(const QString& id);
    /// Answers with the newest unfinished game that no running copy has taken. Any finished game that is found on the
    /// way is filed under \a playerName.
    void findSavedGame(const QString& playerName, const QObject* receiver,
                       const Answer<std::optional<SavedGame>>& answer);
    /// Stores a finished game. highScores() includes it at once, and its journal stays until all else is on disk.
    void file(const FinishedGame& game);
    void fileReview(const QString& id, const coach::Summary& summary);
    /// Answers with the ids of those \a latest games that have a replay but no review, newest first.
    void listUnreviewed(int latest, const QObject* receiver, const Answer<QStringList>& answer);

    [[nodiscard]] const HighScores& highScores() const { return highScores_; }
    /// Reads the high scores again, to pick up what other running copies have added.
    void reloadHighScores();
    /// Answers with \a result, completed by the keys and finesse faults counted in its replay if that can be read.
    /// Records that older releases stored lack these two figures.
    void countKeysFromReplay(const Result& result, const QObject* receiver, const Answer<Result>& answer);
    void rename(const QString& id, const QString& name);
    void clearHighScores();

    void readStatistics(const QObject* receiver, const Answer<OrFailure<Statistics>>& answer);
    /// Answers with the stored replays, newest first.
    void listReplays(const QObject* receiver, const Answer<QList<StoredReplay>>& answer);
    /// Works out the result of a game that is not in the history, by playing its \a replay to the end.
    void readResult(const StoredReplay& replay, const QObject* receiver, const Answer<OrFailure<Result>>& answer);
    [[nodiscard]] QString replayPath(const QString& id) const { return replays_.pathOf(id); }
    void exportReplay(const QString& source, const QString& destination, const QObject* receiver,
                      const Answer<WriteFailure>& answer);
    /// Writes \a bytes, such as a picture, to a place that the player chose.
    void exportFile(const QByteArray& bytes, const QString& destination, const QObject* receiver,
                    const Answer<WriteFailure>& answer);
    /// Deletes as many as it can, and answers with the first failure. Nothing else ever deletes a replay.
    void deleteReplays(const QStringList& paths, const QObject* receiver, const Answer<WriteFailure>& answer);

    /// Adds to \a rescue the games and names that could not be written. It blocks, as finish() does.
    void addUnsavedTo(Rescue& rescue);
    /// Reads a rescue file, leaving out the games that have been filed since it was written. The answer comes after
    /// that of any earlier findSavedGame().
    void readRescue(const QString& path, const QObject* receiver, const Answer<OrFailure<Rescue>>& answer);

    [[nodiscard]] const SaveWarning& warning() const { return warning_; }
    /// Tries again to write whatever could not be written, or was deleted while the program ran.
    void retry();
    /// Blocks until the workers are idle and every answer has been given. Call it only when the program is ending.
    void finish();

signals:
    void highScoresChanged();
    /// Carries a message that the player should be shown once.
    void notice(const QString& message);

private:
    void changeJournals(const std::function<void(SavedGames&)>& change);
    void changeRecords(const std::function<Records::Report(Records&)>& change);
    void applyReport(const Records::Report& report);
    void setHighScores(const HighScores& highScores);
    void updateWarning();

    ReplayStore replays_;
    HighScores highScores_;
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
