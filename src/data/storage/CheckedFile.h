#pragma once

#include "data/storage/FileLock.h"
#include "data/storage/IniFile.h"

#include <QSet>

namespace fangkuai {

/// An INI file with a checksum on each line, and a backup copy from which it is repaired when it is damaged. Reading
/// takes the intact lines of both, and the file's line wins where they differ.
class CheckedFile {
public:
    /// The text of each line by its key, exactly as it was read, so that unknown lines are written back unchanged.
    using Lines = QMap<QString, QString>;

    /// What the player is told when something is wrong with the file.
    struct Messages {
        QString fromNewerVersion;
        QString cannotBeRepaired;
        /// %1 stands for the path under which the damaged file is kept.
        QString wasRepaired;
        QString wasMissing;
    };

    struct Format {
        int version = 1;
        QLatin1StringView group;
        bool (*isIntact)(const QString& key, const QString& text) = nullptr;
        /// This is a function because the language may change while the program runs.
        Messages (*messages)() = nullptr;
        WriteFailure (*write)(const QString& path, const IniFile::Values& values) = IniFile::write;
    };

    struct Outcome {
        /// Whether the file has the change. There may still be a failure, from writing the backup afterwards.
        bool isSaved = false;
        WriteFailure failure{};
    };

    CheckedFile(QString path, QString backupPath, const Format& format);

    /// Reads the lines, lets \a change edit them, and writes them back, repairing the file if it needs that.
    /// A file that must not be written is a failure if the caller \a hasChanges, and otherwise only a notice.
    Outcome sync(const std::function<void(Lines&)>& change, bool hasChanges);
    /// Moves the lines that \a matches accepts to the file at \a aside, and deletes the backup. If it returns false,
    /// a notice says why.
    bool moveOut(const std::function<bool(const QString& key, const QString& text)>& matches, const QString& aside);
    /// Takes back the lines of the file at \a aside, and deletes that. A notice tells of a failure.
    void moveIn(const QString& aside);

    /// Whether the last sync() could read every copy that it needed.
    [[nodiscard]] bool wasAllRead() const { return wasAllRead_; }
    /// Whether the file had lines and is now gone.
    [[nodiscard]] bool wasDeleted() const;
    /// Returns the messages that the player has not been shown yet, and forgets them.
    QStringList takeNotices() { return std::exchange(notices_, {}); }

private:
    /// What was read from the file or from its backup.
    struct Copy {
        Lines lines{};
        bool exists = false;
        bool isDamaged = false;
        /// This is set if the copy must stay exactly as it is, because it cannot be read or is from a newer version.
        std::optional<Failure> obstacle;
    };

    /// Both copies, as they were read under one lock.
    struct Snapshot {
        Copy file;
        Copy backup;
        /// The intact lines of both together.
        Lines lines{};
        WriteFailure lockFailure;

        /// Whether the file is damaged, or has lost lines that the backup has.
        [[nodiscard]] bool needsRepair() const { return file.isDamaged || lines.size() > file.lines.size(); }
        /// Returns why the file must not be replaced, if there is a reason.
        [[nodiscard]] WriteFailure obstacle() const;
        /// Returns why the two copies must not both be changed, if there is a reason.
        [[nodiscard]] WriteFailure obstacleToBoth() const;
    };

    /// What some bytes were found to hold.
    struct Parsed {
        QByteArray bytes;
        Lines intactLines{};
        int version = 0;
        bool hasDamage = false;
    };

    [[nodiscard]] Parsed parse(const QByteArray& bytes) const;
    [[nodiscard]] Copy readCopy(const QString& path);
    [[nodiscard]] Snapshot readBoth(const FileLock& lock);
    [[nodiscard]] WriteFailure write(const QString& path, const Lines& lines) const;

    Outcome save(const Snapshot& found, const Lines& lines);
    [[nodiscard]] WriteFailure pruneBackup(const Copy& backup, const Lines& remaining) const;
    WriteFailure repair(const Lines& lines);
    WriteFailure updateBackup(const Snapshot& found);
    [[nodiscard]] WriteFailure deleteBackupAndWrite(const Snapshot& found, const Lines& lines) const;
    /// Adds \a lines to those of the file at \a path.
    [[nodiscard]] WriteFailure addTo(const QString& path, const Lines& lines);
    /// Adds a notice unless it was given before. Lasting trouble would otherwise be reported at every sync().
    void noticeOnce(const QString& notice);

    QString path_;
    QString backupPath_;
    Format format_;
    /// The lines as the disk last had them. They never include an unsaved change, which would then be made twice.
    Lines stored_;
    /// The backup usually repeats the file, and the file its last reading, so little needs to be checked again.
    Parsed lastParsed_;
    bool wasAllRead_ = false;

    QStringList notices_;
    QSet<QString> givenNotices_;
};

} // namespace fangkuai
