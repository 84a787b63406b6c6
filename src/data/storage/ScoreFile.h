#pragma once

#include "data/profile/HighScores.h"
#include "data/storage/CheckedFile.h"
#include "data/storage/Paths.h"

#include <QSet>

namespace fangkuai {

/// The records on disk. Each is a key of its own and the top ten is worked out on reading, so that two running copies
/// never undo each other.
class ScoreFile {
    Q_DECLARE_TR_FUNCTIONS(ScoreFile)

public:
    /// Version 1 reads the same. But its release takes newer games for damage and drops them, and so must keep out.
    static constexpr int formatVersion = 2;

    explicit ScoreFile(const Paths& paths);

    /// These two wait in memory until a sync() succeeds.
    void add(const Result& result);
    void rename(const QString& id, const QString& name) { newNames_[id] = name; }
    /// Takes in what other copies have added, mends the file if it needs it, and writes our changes.
    WriteFailure sync();
    /// The backup copy too. If it fails, the records stay, and a notice says why.
    void clear();

    [[nodiscard]] const HighScores& highScores() const { return highScores_; }
    [[nodiscard]] bool isWaiting(const QString& id) const { return newResults_.contains(id); }
    /// The new names that are not on disk, by the ids of their records.
    [[nodiscard]] const QMap<QString, QString>& waitingNames() const { return newNames_; }
    /// Whether sync() has anything to write: a change, or records whose file was deleted.
    [[nodiscard]] bool isBehind() const;
    /// Also true of a game that this version does not know, and of all while there may be records that we cannot read.
    [[nodiscard]] bool mayBeRecord(const QString& id) const;
    /// What the player has not been told yet.
    QStringList takeNotices() { return file_.takeNotices(); }

private:
    static CheckedFile::Messages messages();
    void rank(const CheckedFile::Lines& lines);
    void applyChanges(CheckedFile::Lines& lines);
    [[nodiscard]] bool hasChanges() const { return !newResults_.isEmpty() || !newNames_.isEmpty(); }
    void forgetChanges();

    CheckedFile file_;
    HighScores highScores_;
    QSet<QString> ofUnknownGames_;

    QMap<QString, Result> newResults_;
    QMap<QString, QString> newNames_;
};

} // namespace fangkuai
