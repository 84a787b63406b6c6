#include "storage/ScoreFile.h"

#include "storage/FileGuard.h"

#include <QDateTime>
#include <QDir>

namespace fangkuai {
namespace {

WriteFailure copyFile(const QString& from, const QString& to)
{
    QFile file(from);
    return file.open(QIODevice::ReadOnly) ? Disk::replace(to, file.readAll())
                                          : Disk::cannotWrite(to, file.errorString());
}

} // namespace

ScoreFile::Copy ScoreFile::read(const QString& path)
{
    const IniFile::Contents contents = IniFile::read(path);
    Copy copy{{}, QFile::exists(path), !contents.junk.isEmpty(), contents.unreadable};
    if (contents.version() > formatVersion)
        copy.untouchable = {tr("The high scores were saved by a newer version of Fangkuai. Update to add to them.")};
    copy.damaged |= copy.exists && contents.version() < 1;
    for (const auto& [key, text] : contents.values.asKeyValueRange()) {
        // Whatever group it stands in: the heading above it may be the damaged line.
        const QString id = key.sliced(key.lastIndexOf('/') + 1);
        if (Result::isIntact(id, text))
            copy.lines[id] = text.simplified();
        else if (key != IniFile::versionKey)
            copy.damaged = true;
    }
    return copy;
}

WriteFailure ScoreFile::write(const QString& path, const Lines& lines)
{
    IniFile::Values values{{IniFile::versionKey, QString::number(formatVersion)}};
    for (const auto& [id, text] : lines.asKeyValueRange())
        values["results/" + id] = text;
    return IniFile::write(path, values);
}

void ScoreFile::add(const Result& result)
{
    if (result.counts())
        newResults_[result.id] = result;
}

WriteFailure ScoreFile::sync()
{
    const FileGuard guard(paths_.scores());
    const Copy file = read(paths_.scores());
    const Copy backup = read(paths_.scoresBackup());
    Lines stored = backup.lines;
    stored.insert(file.lines);
    const bool damaged = file.damaged || stored.size() > file.lines.size();
    // Clearing leaves a file. With neither, the folder was deleted under us, and what we remember is all there is.
    if (file.exists || backup.exists)
        lines_ = stored;
    rank();
    applyChanges();

    // Without a whole file, a backup that we cannot read may hold the only copy of some records.
    const bool needsBackup = damaged || !file.exists;
    const WriteFailure& obstacle = file.untouchable || !needsBackup ? file.untouchable : backup.untouchable;
    allWasRead_ = !obstacle;
    if (obstacle && hasChanges())
        return obstacle;
    if (obstacle) {
        tellOnce(obstacle->message);
        return std::nullopt;
    }

    if (damaged || lines_ != file.lines) {
        if (guard.failure())
            return guard.failure();
        if (WriteFailure failure = damaged ? mend() : write(paths_.scores(), lines_))
            return failure;
    }
    newResults_.clear();
    newNames_.clear();
    if (backup.untouchable)
        tellOnce(backup.untouchable->message);
    return backup.untouchable || guard.failure() ? std::nullopt : refresh(backup);
}

void ScoreFile::rank()
{
    highScores_ = {};
    ofUnknownGames_.clear();
    for (const auto& [id, text] : std::as_const(lines_).asKeyValueRange()) {
        if (const std::optional<Result> result = Result::fromText(id, text))
            highScores_.add(*result);
        else
            ofUnknownGames_.insert(id);
    }
}

void ScoreFile::applyChanges()
{
    for (const Result& result : std::as_const(newResults_)) {
        if (!lines_.contains(result.id) && highScores_.add(result))
            lines_[result.id] = result.toText();
    }
    for (const auto& [id, name] : std::as_const(newNames_).asKeyValueRange()) {
        if (std::optional<Result> result = Result::fromText(id, lines_.value(id))) {
            result->name = name;
            lines_[id] = result->toText();
            highScores_.rename(id, name);
        }
    }
}

/// Replaces the damaged or missing score file, but only once a copy of what is left of it is safe.
WriteFailure ScoreFile::mend()
{
    const bool exists = QFile::exists(paths_.scores());
    const QString aside =
        paths_.dataFolder + QDateTime::currentDateTime().toString("'/scores.damaged-'yyyyMMdd-HHmmsszzz'.ini'");
    WriteFailure failure = exists ? copyFile(paths_.scores(), aside) : std::nullopt;
    if (!failure)
        failure = write(paths_.scores(), lines_);

    if (failure) {
        QFile::remove(aside);
        tellOnce(tr("The high-score file is damaged. Its valid results and those of its backup copy are shown."));
    } else if (exists) {
        notices_ << tr("The high-score file was damaged. Every valid result was kept, and the rest "
                       "restored from the backup copy where it had them. The damaged file is now %1.")
                        .arg(QDir::toNativeSeparators(aside));
    } else {
        notices_ << tr("The high-score file was missing. It was restored from its backup copy.");
    }
    return failure;
}

WriteFailure ScoreFile::refresh(const Copy& backup) const
{
    const bool isCurrent = lines_.isEmpty() || (!backup.damaged && lines_ == backup.lines);
    return isCurrent ? std::nullopt : write(paths_.scoresBackup(), lines_);
}

void ScoreFile::clear()
{
    if (const WriteFailure failure = erase()) {
        notices_ << failure->message;
        return;
    }
    newResults_.clear();
    newNames_.clear();
}

WriteFailure ScoreFile::erase()
{
    const FileGuard guard(paths_.scores());
    const Copy file = read(paths_.scores());
    const Copy backup = read(paths_.scoresBackup());
    for (const WriteFailure& obstacle : {guard.failure(), file.untouchable, backup.untouchable}) {
        if (obstacle)
            return obstacle;
    }
    // The player cannot see the records of games that this version does not know, and so did not mean them.
    Lines kept = backup.lines;
    kept.insert(file.lines);
    kept.removeIf([](Lines::iterator line) { return Result::fromText(line.key(), *line).has_value(); });

    // The backup first, or a crash between the two would bring it all back.
    if (QFile old(paths_.scoresBackup()); backup.exists && !old.remove())
        return Disk::cannotWrite(old.fileName(), old.errorString());
    return write(paths_.scores(), kept);
}

bool ScoreFile::isBehind() const
{
    return hasChanges() || (!lines_.isEmpty() && !QFile::exists(paths_.scores()));
}

bool ScoreFile::mayBeRecord(const QString& id) const
{
    return !allWasRead_ || highScores_.placeOf(id) || ofUnknownGames_.contains(id);
}

void ScoreFile::tellOnce(const QString& notice)
{
    if (!told_.contains(notice))
        notices_ << notice;
    told_.insert(notice);
}

} // namespace fangkuai
