#include "storage/Journal.h"

#include "formats/ReplayFile.h"
#include "storage/ReplayStore.h"

#include <QDir>

namespace fangkuai {

Journal::Journal(QString id, QString path) : id_(std::move(id)), path_(std::move(path)), lock_(path_ + ".playing")
{
    // A game may last for hours: only the death of its process makes the lock stale.
    lock_.setStaleLockTime(0);
}

bool Journal::claim()
{
    QDir().mkpath(QFileInfo(path_).absolutePath());
    return lock_.tryLock() || lock_.error() != QLockFile::LockFailedError;
}

WriteFailure Journal::write(const Replay& replay)
{
    std::size_t checked = replay.log.size();
    while (checked > 0 && !std::holds_alternative<Check>(replay.log[checked - 1].what))
        --checked;
    if ((writtenEntries_ && checked <= *writtenEntries_) || failedAt_ == checked)
        return std::nullopt;

    WriteFailure failure;
    QFile file(path_);
    if (!writtenEntries_ && file.exists()) {
        failure = ReplayStore::write(path_, replay);
        checked = failure ? checked : replay.log.size();
    } else {
        const bool whole = !writtenEntries_ || !file.exists();
        QByteArray text = whole ? replayHeader(replay) : QByteArray();
        for (std::size_t entry = whole ? 0 : *writtenEntries_; entry < checked; ++entry)
            text += replayLine(replay, entry);
        if (!file.open(QIODevice::Append) || file.write(text) < 0 || !file.flush())
            failure = IniFile::cannotWrite(path_, file.errorString());
    }
    writtenEntries_ = failure ? std::nullopt : std::optional(checked);
    failedAt_ = failure ? std::optional(checked) : std::nullopt;
    return failure;
}

void Journal::remove()
{
    QFile::remove(path_);
}

} // namespace fangkuai
