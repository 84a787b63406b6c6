#pragma once

#include "storage/HighScores.h"
#include "storage/IniFile.h"
#include "storage/Paths.h"

#include <QSet>

namespace fangkuai {

/// The records on disk. Each is a key of its own and the top ten is worked out on reading, so that two running copies
/// never undo each other. A backup copy mends whatever damage the file takes.
class ScoreFile {
    Q_DECLARE_TR_FUNCTIONS(ScoreFile)

public:
    static constexpr int formatVersion = 1;

    explicit ScoreFile(Paths paths) : paths_(std::move(paths)) {}

    /// These two wait in memory until a sync() succeeds.
    void add(const Result& result);
    void rename(const QString& id, const QString& name) { newNames_[id] = name; }
    /// Takes in what other copies have added, mends the file if it needs it, and writes our changes.
    WriteFailure sync();
    /// The backup copy too. If it fails, the records stay, and a notice says why.
    void clear();

    [[nodiscard]] const HighScores& highScores() const { return highScores_; }
    [[nodiscard]] bool isWaiting(const QString& id) const { return newResults_.contains(id); }
    /// Whether sync() has anything to write: a change, or records whose file was deleted.
    [[nodiscard]] bool isBehind() const;
    /// Also true of a game that this version does not know, and of all while there may be records that we cannot read.
    [[nodiscard]] bool mayBeRecord(const QString& id) const;
    /// What the player has not been told yet.
    QStringList takeNotices() { return std::exchange(notices_, {}); }

private:
    /// Each result's text by its id, as it was read: fields and games that we do not know go back untouched.
    using Lines = QMap<QString, QString>;

    struct Copy {
        Lines lines;
        bool exists = false;
        bool damaged = false;
        /// Why it is to be left exactly as it is.
        std::optional<Failure> untouchable;
    };

    static Copy read(const QString& path);
    static WriteFailure write(const QString& path, const Lines& lines);
    void rank();
    void applyChanges();
    [[nodiscard]] bool hasChanges() const { return !newResults_.isEmpty() || !newNames_.isEmpty(); }
    WriteFailure mend();
    [[nodiscard]] WriteFailure refresh(const Copy& backup) const;
    WriteFailure erase();
    /// For trouble that lasts, and is met at every sync().
    void tellOnce(const QString& notice);

    Paths paths_;
    Lines lines_;
    HighScores highScores_;
    QSet<QString> ofUnknownGames_;
    bool allWasRead_ = false;

    QMap<QString, Result> newResults_;
    QMap<QString, QString> newNames_;

    QStringList notices_;
    QSet<QString> told_;
};

} // namespace fangkuai
