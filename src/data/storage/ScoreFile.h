#pragma once

#include "data/profile/HighScores.h"
#include "data/storage/CheckedFile.h"

namespace fangkuai {

/// A file of records. Each result has a line of its own, and the top ten are worked out on reading, so that two running
/// copies never undo each other's changes.
class ScoreFile {
    Q_DECLARE_TR_FUNCTIONS(ScoreFile)

public:
    /// Files of version 1 are read in the same way.
    static constexpr int formatVersion = 2;

    /// Says which of the results that are added get a line.
    enum class Admits : std::uint8_t { TopTen, All };

    ScoreFile(const QString& path, Admits admits);

    /// Queues a result. Results and new names wait in memory until a sync() succeeds.
    void add(const Result& result);
    void rename(const QString& id, const QString& name) { newNames_[id] = name; }
    /// Reads what other running copies have added, repairs the file if it needs that, and writes the queued changes.
    WriteFailure sync();

    /// Moves the records to the file of cleared ones. If it returns false, they stay, and a notice says why.
    bool clear();
    /// Brings back all that has been cleared, to join the records that were made since. A notice tells of a failure.
    void undoClear();
    [[nodiscard]] bool canUndoClear() const;

    /// Returns the file's results by their ids, as of the last sync() and with the changes that it could not write.
    [[nodiscard]] const QMap<QString, Result>& results() const { return results_; }
    [[nodiscard]] const HighScores& highScores() const { return highScores_; }
    [[nodiscard]] bool isWaiting(const QString& id) const { return newResults_.contains(id); }
    /// Returns the new names that are not on disk yet, by the ids of their records.
    [[nodiscard]] const QMap<QString, QString>& waitingNames() const { return newNames_; }
    /// Whether sync() has anything to write: a change, or records whose file was deleted.
    [[nodiscard]] bool isBehind() const;
    /// Whether the file may have a record with this \a id that results() lacks, because it is of a kind that this
    /// version does not know, or some records could not be read.
    [[nodiscard]] bool mayHide(const QString& id) const;
    /// Returns the messages that the player has not been shown yet, and forgets them.
    QStringList takeNotices() { return file_.takeNotices(); }

private:
    static CheckedFile::Messages messages();
    void rank(const CheckedFile::Lines& lines);
    void applyChanges(CheckedFile::Lines& lines);
    [[nodiscard]] bool hasChanges() const { return !newResults_.isEmpty() || !newNames_.isEmpty(); }
    void forgetChanges();

    CheckedFile file_;
    QString clearedPath_;
    Admits admits_;
    QMap<QString, Result> results_;
    HighScores highScores_;
    QSet<QString> ofUnknownGames_;

    QMap<QString, Result> newResults_;
    QMap<QString, QString> newNames_;
};

} // namespace fangkuai
