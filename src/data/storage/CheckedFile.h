#pragma once

#include "data/storage/IniFile.h"

#include <QSet>

namespace fangkuai {

/// An INI file with a check on each line, and a backup copy that mends whatever damage it takes.
class CheckedFile {
public:
    /// Each line's text by its key, as it was read: what we do not know goes back untouched.
    using Lines = QMap<QString, QString>;

    /// What the player is told of the file.
    struct Messages {
        QString fromNewerVersion;
        QString cannotBeMended;
        /// %1 is where the damaged file is kept.
        QString wasMended;
        QString wasMissing;
    };

    struct Format {
        int version = 1;
        QLatin1StringView group;
        bool (*isIntact)(const QString& key, const QString& text) = nullptr;
        /// A function, as the language may change.
        Messages (*messages)() = nullptr;
    };

    struct Outcome {
        /// The file has the change, even if the backup then failed.
        bool isSaved = false;
        WriteFailure failure{};
    };

    CheckedFile(QString path, QString backupPath, const Format& format);

    /// \a fields with their check after them.
    static QString withCheck(const QString& key, const QString& fields);
    /// The reverse, of text with single spaces. None if the check does not hold.
    static std::optional<QStringView> checkedFields(const QString& key, QStringView text);

    /// Lets \a change work on the lines as they are stored by now, mends the file if it needs it, and writes them.
    /// A file that must be left alone is a failure if the caller \a hasChanges, and otherwise a notice.
    Outcome sync(const std::function<void(Lines&)>& change, bool hasChanges);
    /// Removes lines, and the backup. Returns whether it did; otherwise a notice says why not.
    bool erase(const std::function<bool(const QString& key, const QString& text)>& isToGo);

    /// Whether the last sync() saw all that there is.
    [[nodiscard]] bool wasAllRead() const { return wasAllRead_; }
    [[nodiscard]] bool wasDeleted() const;
    /// What the player has not been told yet.
    QStringList takeNotices() { return std::exchange(notices_, {}); }

private:
    struct Copy {
        Lines lines;
        bool exists = false;
        bool damaged = false;
        /// Why it is to be left exactly as it is.
        std::optional<Failure> untouchable;
    };

    [[nodiscard]] Copy read(const QString& path) const;
    [[nodiscard]] WriteFailure write(const QString& path, const Lines& lines) const;
    WriteFailure mend(const Lines& lines);
    [[nodiscard]] WriteFailure dropFrom(const Copy& backup, const Lines& remaining) const;
    [[nodiscard]] WriteFailure refresh(const Copy& backup) const;
    /// For trouble that lasts, and is met at every sync().
    void tellOnce(const QString& notice);

    QString path_;
    QString backupPath_;
    Format format_;
    /// As the disk last had them. Never with a change that waits, which would then be made twice.
    Lines stored_;
    bool wasAllRead_ = false;

    QStringList notices_;
    QSet<QString> told_;
};

} // namespace fangkuai
