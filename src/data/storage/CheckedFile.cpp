#include "data/storage/CheckedFile.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>
#include <tuple>

namespace fangkuai {
namespace {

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

CheckedFile::Outcome CheckedFile::sync(const std::function<void(Lines&)>& change, bool hasChanges)
{
    const FileLock lock(path_);
    const Snapshot found = readBoth(lock);
    // Even moveOut() leaves a file. If neither copy exists, the folder was deleted, and only our memory has the lines.
    if (found.file.exists || found.backup.exists)
        stored_ = found.lines;
    Lines lines = stored_;
    change(lines);

    const WriteFailure obstacle = found.obstacle();
    wasAllRead_ = !obstacle;
    if (!obstacle)
        return save(found, lines);
    if (hasChanges)
        return {.failure = obstacle};
    noticeOnce(obstacle->message);
    return {};
}

CheckedFile::Outcome CheckedFile::save(const Snapshot& found, const Lines& lines)
{
    // Each write replaces one copy in one step, and their order makes a crash between any two of them harmless:
    // 1. Removed lines leave the backup. Were they only in the backup, they would seem lost and be brought back.
    // 2. The file gets the new lines.
    // 3. The backup gets them last. Were they only in the backup, the file would seem damaged.
    if (found.needsRepair() || lines != found.file.lines) {
        if (found.lockFailure)
            return {.failure = found.lockFailure};
        if (WriteFailure failure = pruneBackup(found.backup, lines))
            return {.failure = failure};
        if (WriteFailure failure = found.needsRepair() ? repair(lines) : write(path_, lines))
            return {.failure = failure};
        // The new text is parsed now, because the next reading may be the one that quitting waits for.
        std::ignore = readCopy(path_);
    }
    stored_ = lines;
    return {.isSaved = true, .failure = updateBackup(found)};
}

/// Removes from the backup the stored lines that are not among the \a remaining ones.
WriteFailure CheckedFile::pruneBackup(const Copy& backup, const Lines& remaining) const
{
    const auto remains = [&remaining](const QString& key) { return remaining.contains(key); };
    if (std::all_of(stored_.keyBegin(), stored_.keyEnd(), remains))
        return std::nullopt;
    if (backup.obstacle)
        return backup.obstacle;
    Lines kept = backup.lines;
    kept.removeIf([&](Lines::iterator line) { return !remains(line.key()); });
    return kept != backup.lines ? write(backupPath_, kept) : std::nullopt;
}

/// Replaces a damaged or missing file, and tells the player. A damaged one is first copied aside, so nothing is lost.
WriteFailure CheckedFile::repair(const Lines& lines)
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
        QFile::remove(aside); // The damaged file is still in place, and each retry would leave another copy.
        noticeOnce(messages.cannotBeRepaired);
    } else {
        notices_ << (exists ? messages.wasRepaired.arg(QDir::toNativeSeparators(aside)) : messages.wasMissing);
    }
    return failure;
}

/// Writes the stored lines to the backup, unless it has them already or must be left alone.
WriteFailure CheckedFile::updateBackup(const Snapshot& found)
{
    const Copy& backup = found.backup;
    if (backup.obstacle)
        noticeOnce(backup.obstacle->message);
    const bool isCurrent = stored_.isEmpty() || (!backup.isDamaged && backup.lines == stored_);
    return isCurrent || backup.obstacle || found.lockFailure ? std::nullopt : write(backupPath_, stored_);
}

bool CheckedFile::moveOut(const std::function<bool(const QString& key, const QString& text)>& matches,
                          const QString& aside)
{
    const FileLock lock(path_);
    const Snapshot found = readBoth(lock);
    Lines moved;
    Lines kept;
    for (const auto& [key, text] : found.lines.asKeyValueRange())
        (matches(key, text) ? moved : kept)[key] = text;

    // The lines are copied before they are removed, so a crash can leave them in both files but never in neither.
    WriteFailure failure = found.obstacleToBoth();
    if (!failure && !moved.isEmpty())
        failure = addTo(aside, moved);
    if (!failure && (found.file.exists || found.backup.exists))
        failure = deleteBackupAndWrite(found, kept);
    if (failure)
        notices_ << failure->message;
    return !failure;
}

void CheckedFile::moveIn(const QString& aside)
{
    const Copy moved = readCopy(aside);
    if (!moved.exists)
        return;
    const auto takeBack = [&moved](Lines& lines) {
        Lines all = moved.lines;
        all.insert(lines);
        lines = all;
    };
    const Outcome outcome = moved.obstacle ? Outcome{.failure = moved.obstacle} : sync(takeBack, true);
    if (outcome.isSaved)
        QFile::remove(aside);
    else
        notices_ << outcome.failure->message;
}

WriteFailure CheckedFile::addTo(const QString& path, const Lines& lines)
{
    Copy copy = readCopy(path);
    copy.lines.insert(lines);
    return copy.obstacle ? copy.obstacle : write(path, copy.lines);
}

WriteFailure CheckedFile::deleteBackupAndWrite(const Snapshot& found, const Lines& lines) const
{
    // The backup goes first, because after a crash between the two steps it would bring the erased lines back.
    if (QFile backup(backupPath_); found.backup.exists && !backup.remove())
        return Disk::cannotWrite(backupPath_, backup.errorString());
    return write(path_, lines);
}

bool CheckedFile::wasDeleted() const
{
    return !stored_.isEmpty() && !QFile::exists(path_);
}

WriteFailure CheckedFile::Snapshot::obstacle() const
{
    if (file.obstacle)
        return file.obstacle;
    // Unless the file is whole, a backup that we cannot read may hold the only copy of some lines.
    return needsRepair() || !file.exists ? backup.obstacle : std::nullopt;
}

WriteFailure CheckedFile::Snapshot::obstacleToBoth() const
{
    for (const WriteFailure& each : {lockFailure, file.obstacle, backup.obstacle}) {
        if (each)
            return each;
    }
    return std::nullopt;
}

CheckedFile::Snapshot CheckedFile::readBoth(const FileLock& lock)
{
    Snapshot found{.file = readCopy(path_), .backup = readCopy(backupPath_), .lockFailure = lock.failure()};
    found.lines = found.backup.lines;
    // Equal copies share their lines, which makes every later comparison free. Merging would end that.
    if (found.lines != found.file.lines)
        found.lines.insert(found.file.lines);
    return found;
}

CheckedFile::Copy CheckedFile::readCopy(const QString& path)
{
    const OrFailure<QByteArray> read = IniFile::bytesOf(path);
    if (!QFile::exists(path))
        return {};
    if (const auto* failure = std::get_if<Failure>(&read))
        return {.exists = true, .isDamaged = true, .obstacle = *failure};
    if (const auto& bytes = std::get<QByteArray>(read); bytes != lastParsed_.bytes)
        lastParsed_ = parse(bytes);

    Copy copy{lastParsed_.intactLines, true, lastParsed_.hasDamage || lastParsed_.version < 1, {}};
    if (lastParsed_.version > format_.version)
        copy.obstacle = {format_.messages().fromNewerVersion};
    return copy;
}

CheckedFile::Parsed CheckedFile::parse(const QByteArray& bytes) const
{
    const IniFile::Contents contents = IniFile::parse(bytes);
    Parsed parsed{.bytes = bytes, .version = contents.version(), .hasDamage = !contents.junk.isEmpty()};
    for (const auto& [fullKey, value] : contents.values.asKeyValueRange()) {
        // A line counts in whatever group it stands, because the heading above it may be what is damaged.
        const QString key = fullKey.sliced(fullKey.lastIndexOf('/') + 1);
        const QString text = value.simplified();
        const auto known = lastParsed_.intactLines.find(key);
        if ((known != lastParsed_.intactLines.end() && *known == text) || format_.isIntact(key, text))
            parsed.intactLines[key] = text;
        else if (fullKey != IniFile::versionKey)
            parsed.hasDamage = true;
    }
    return parsed;
}

WriteFailure CheckedFile::write(const QString& path, const Lines& lines) const
{
    IniFile::Values values{{IniFile::versionKey, QString::number(format_.version)}};
    for (const auto& [key, text] : lines.asKeyValueRange())
        values[QString(format_.group) + '/' + key] = text;
    return format_.write(path, values);
}

void CheckedFile::noticeOnce(const QString& notice)
{
    if (!givenNotices_.contains(notice))
        notices_ << notice;
    givenNotices_.insert(notice);
}

} // namespace fangkuai
