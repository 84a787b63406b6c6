#pragma once

#include "base/Worker.h"
#include "data/storage/Records.h"
#include "data/storage/Rescue.h"
#include "data/storage/SaveWarning.h"
#include "data/storage/SavedGames.h"

namespace fangkuai {

/// All that is kept of games, as the interface sees it: every call returns at once, and workers see to the files.
/// Answers come later, unless their receiver is gone.
class Archive : public QObject {
    Q_OBJECT

public:
    template <class T>
    using Answer = std::function<void(T)>;

    /// Begins to read the high scores.
    explicit Archive(const Paths& paths, QObject* parent = nullptr);
    ~Archive() override;

    /// Replaces the text of a game's journal, or begins it.
    void writeJournal(const QString& id, const QByteArray& text);
    void extendJournal(const QString& id, const QByteArray& lines);
    void discardJournal(const QString& id);
    /// The newest unfinished game that no running copy has. Finished ones are filed on the way, under \a playerName.
    void findSavedGame(const QString& playerName, const QObject* receiver,
                       const Answer<std::optional<SavedGame>>& answer);
    /// highScores() has it at once. Its journal stays until all else of it is on disk.
    void file(const FinishedGame& game);
    void fileReview(const QString& id, const coach::Summary& summary);
    /// The ids of those among the \a latest games that have a replay and no review, newest first.
    void listUnreviewed(int latest, const QObject* receiver, const Answer<QStringList>& answer);

    [[nodiscard]] const HighScores& highScores() const { return highScores_; }
    /// Takes in what other copies have added.
    void reloadHighScores();
    /// \a result with the keys and finesse faults that its replay shows, if that can be read.
    void recount(const Result& result, const QObject* receiver, const Answer<Result>& answer);
    void rename(const QString& id, const QString& name);
    void clearHighScores();

    void readStatistics(const QObject* receiver, const Answer<OrFailure<Statistics>>& answer);
    /// Newest first.
    void listReplays(const QObject* receiver, const Answer<QList<StoredReplay>>& answer);
    /// Plays \a replay through, for a game that the history does not have.
    void readResult(const StoredReplay& replay, const QObject* receiver, const Answer<OrFailure<Result>>& answer);
    [[nodiscard]] QString replayPath(const QString& id) const { return replays_.pathOf(id); }
    void exportReplay(const QString& source, const QString& destination, const QObject* receiver,
                      const Answer<WriteFailure>& answer);
    /// For what the player saves to a place of their own, such as a picture.
    void exportFile(const QByteArray& bytes, const QString& destination, const QObject* receiver,
                    const Answer<WriteFailure>& answer);
    /// Deletes all that it can, and answers with the first failure. Nothing else ever deletes a replay.
    void deleteReplays(const QStringList& paths, const QObject* receiver, const Answer<WriteFailure>& answer);

    /// Adds the games and names that are not on disk. It blocks as finish() does.
    void addUnsavedTo(Rescue& rescue);
    /// Leaves out the games that have been filed since. The answer follows that of any findSavedGame() before it.
    void readRescue(const QString& path, const QObject* receiver, const Answer<OrFailure<Rescue>>& answer);

    [[nodiscard]] const SaveWarning& warning() const { return warning_; }
    /// Writes whatever could not be written, or was deleted under us.
    void retry();
    /// Blocks until the workers are done and all answers given. For when the program ends.
    void finish();

signals:
    void highScoresChanged();
    /// Something that the player is told once.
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

    // Each belongs to its worker's thread. There are two, so that no piece waits behind years of history.
    SavedGames savedGames_;
    Worker journalWorker_{Worker::Kind::Files};
    Records records_;
    Worker recordsWorker_{Worker::Kind::Files};
};

} // namespace fangkuai
