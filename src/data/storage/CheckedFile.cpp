#include "data/storage/CheckedFile.h"

#include "data/storage/FileLock.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace fangkuai {
namespace {

constexpr QLatin1StringView checkField(" check:");

QString checksumOf(const QString& key, QStringView fields)
{
    return QString::number(qChecksum(key.toUtf8() + fields.toUtf8()), 16).rightJustified(4, '0');
}

WriteFailure copyFile(const QString& from, const QString& to)
{
    QFile file(from);
    return file.open(QIODevice::ReadOnly) ? Disk::replace(to, file.readAll())
                                          : Disk::cannotWrite(to, file.errorString());
}

} // namespace

CheckedFile::CheckedFile(QString path, QString backupPath, const Format& format)
    : path_(std::move(path)), backupPath_(std::move(backupPath)), format_(format)
{
}

QString CheckedFile::withCheck(const QString& key, const QString& fields)
{
    return fields + checkField + checksumOf(key, fields);
}

std::optional<QStringView> CheckedFile::checkedFields(const QString& key, QStringView text)
{
    const qsizetype checkAt = text.lastIndexOf(checkField);
    if (checkAt < 0 || text.sliced(checkAt + checkField.size()) != checksumOf(key, text.first(checkAt)))
        return std::nullopt;
    return text.first(checkAt);
}

CheckedFile::Copy CheckedFile::read(const QString& path) const
{
    const IniFile::Contents contents = IniFile::read(path);
    Copy copy{{}, QFile::exists(path), !contents.junk.isEmpty(), contents.unreadable};
    if (contents.version() > format_.version)
        copy.untouchable = {format_.messages().fromNewerVersion};
    copy.damaged |= copy.exists && contents.version() < 1;
    for (const auto& [fullKey, value] : contents.values.asKeyValueRange()) {
        // Whatever group it stands in: the heading above it may be the damaged line.
        const QString key = fullKey.sliced(fullKey.lastIndexOf('/') + 1);
        if (const QString text = value.simplified(); format_.isIntact(key, text))
            copy.lines[key] = text;
        else if (fullKey != IniFile::versionKey)
            copy.damaged = true;
    }
    return copy;
}

WriteFailure CheckedFile::write(const QString& path, const Lines& lines) const
{
    IniFile::Values values{{IniFile::versionKey, QString::number(format_.version)}};
    for (const auto& [key, text] : lines.asKeyValueRange())
        values[QString(format_.group) + '/' + key] = text;
    return IniFile::write(path, values);
}

CheckedFile::Outcome CheckedFile::sync(const std::function<void(Lines&)>& change, bool hasChanges)
{
    const FileLock guard(path_);
    const Copy file = read(path_);
    const Copy backup = read(backupPath_);
    Lines lines = backup.lines;
    lines.insert(file.lines);
    const bool damaged = file.damaged || lines.size() > file.lines.size();
    // Erasing leaves a file. With neither, the folder was deleted under us, and what we remember is all there is.
    if (file.exists || backup.exists)
        stored_ = lines;
    else
        lines = stored_;
    change(lines);

    // Without a whole file, a backup that we cannot read may hold the only copy of some lines.
    const bool needsBackup = damaged || !file.exists;
    const WriteFailure& obstacle = file.untouchable || !needsBackup ? file.untouchable : backup.untouchable;
    wasAllRead_ = !obstacle;
    if (obstacle && hasChanges)
        return {.failure = obstacle};
    if (obstacle) {
        tellOnce(obstacle->message);
        return {};
    }

    if (damaged || lines != file.lines) {
        WriteFailure failure = guard.failure() ? guard.failure() : dropFrom(backup, lines);
        if (!failure)
            failure = damaged ? mend(lines) : write(path_, lines);
        if (failure)
            return {.failure = failure};
    }
    stored_ = lines;
    if (backup.untouchable)
        tellOnce(backup.untouchable->message);
    return {.isSaved = true, .failure = backup.untouchable || guard.failure() ? std::nullopt : refresh(backup)};
}

/// A line leaves the backup before it leaves the file. After a crash between the two it would otherwise seem lost,
/// and be brought back.
WriteFailure CheckedFile::dropFrom(const Copy& backup, const Lines& remaining) const
{
    const auto remains = [&remaining](const QString& key) { return remaining.contains(key); };
    if (std::all_of(stored_.keyBegin(), stored_.keyEnd(), remains))
        return std::nullopt;
    if (backup.untouchable)
        return backup.untouchable;
    Lines kept = backup.lines;
    const bool hadAny = kept.removeIf([&](Lines::iterator line) { return !remains(line.key()); }) > 0;
    return hadAny ? write(backupPath_, kept) : std::nullopt;
}

/// Replaces the damaged or missing file, but only once a copy of what is left of it is safe.
WriteFailure CheckedFile::mend(const Lines& lines)
{
    const QFileInfo file(path_);
    const bool exists = file.exists();
    const QString aside = file.dir().filePath(
        file.baseName() + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmsszzz'.ini'"));
    WriteFailure failure = exists ? copyFile(path_, aside) : std::nullopt;
    if (!failure)
        failure = write(path_, lines);

    const Messages messages = format_.messages();
    if (failure) {
        QFile::remove(aside);
        tellOnce(messages.cannotBeMended);
    } else {
        notices_ << (exists ? messages.wasMended.arg(QDir::toNativeSeparators(aside)) : messages.wasMissing);
    }
    return failure;
}

WriteFailure CheckedFile::refresh(const Copy& backup) const
{
    const bool isCurrent = stored_.isEmpty() || (!backup.damaged && stored_ == backup.lines);
    return isCurrent ? std::nullopt : write(backupPath_, stored_);
}

bool CheckedFile::erase(const std::function<bool(const QString& key, const QString& text)>& isToGo)
{
    const auto attempt = [&]() -> WriteFailure {
        const FileLock guard(path_);
        const Copy file = read(path_);
        const Copy backup = read(backupPath_);
        for (const WriteFailure& obstacle : {guard.failure(), file.untouchable, backup.untouchable}) {
            if (obstacle)
                return obstacle;
        }
        Lines kept = backup.lines;
        kept.insert(file.lines);
        kept.removeIf([&](Lines::iterator line) { return isToGo(line.key(), *line); });

        // The backup first, or a crash between the two would bring it all back.
        if (QFile old(backupPath_); backup.exists && !old.remove())
            return Disk::cannotWrite(old.fileName(), old.errorString());
        return write(path_, kept);
    };
    const WriteFailure failure = attempt();
    if (failure)
        notices_ << failure->message;
    return !failure;
}

bool CheckedFile::wasDeleted() const
{
    return !stored_.isEmpty() && !QFile::exists(path_);
}

void CheckedFile::tellOnce(const QString& notice)
{
    if (!told_.contains(notice))
        notices_ << notice;
    told_.insert(notice);
}

} // namespace fangkuai
