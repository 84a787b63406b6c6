#include "storage/Journal.h"

#include "formats/ReplayFile.h"
#include "storage/FileGuard.h"

#include <QFile>

namespace fangkuai {

Journal::Journal(QString id, QString path) : id_(std::move(id)), path_(std::move(path)), lock_(path_ + lockSuffix)
{
    lock_.setStaleLockTime(FileGuard::staleAfter);
}

bool Journal::claim()
{
    return lock_.isLocked() || Disk::makeFolderFor(path_).has_value() || lock_.tryLock()
        || lock_.error() != QLockFile::LockFailedError;
}

WriteFailure Journal::write(const Replay& replay)
{
    std::size_t checked = replay.log.size();
    while (checked > 0 && !std::holds_alternative<Check>(replay.log[checked - 1].what))
        --checked;
    if (removed_ || (writtenEntries_ && checked <= *writtenEntries_) || failedAt_ == checked)
        return std::nullopt;

    // There may have been no room for the lock when the game began.
    WriteFailure failure =
        claim() ? writeUpTo(replay, checked) : Disk::cannotWrite(path_, tr("another copy of Fangkuai has this game"));
    writtenEntries_ = failure ? std::nullopt : std::optional(checked);
    failedAt_ = failure ? std::optional(checked) : std::nullopt;
    return failure;
}

WriteFailure Journal::writeUpTo(const Replay& replay, std::size_t end) const
{
    const bool exists = QFile::exists(path_);
    const bool whole = !writtenEntries_ || !exists;
    QByteArray text = whole ? replayHeader(replay) : QByteArray();
    for (std::size_t entry = whole ? 0 : *writtenEntries_; entry < end; ++entry)
        text += replayLine(replay, entry);
    return whole && exists ? Disk::replace(path_, text) : Disk::append(path_, text);
}

void Journal::invalidate()
{
    writtenEntries_.reset();
    failedAt_.reset();
}

void Journal::remove()
{
    removed_ = true;
    if (claim())
        QFile::remove(path_);
}

} // namespace fangkuai
