#include "data/storage/FileLock.h"

#include <QDeadlineTimer>

namespace fangkuai {

FileLock::FileLock(const QString& path) : lock_(path + ".guard"), failure_(Disk::makeFolderFor(path))
{
    // The tries are short because within one long try QLockFile sleeps ever longer, and misses its turn.
    constexpr std::chrono::milliseconds oneTry{10};
    const QDeadlineTimer patience(2 * staleAfter);
    lock_.setStaleLockTime(staleAfter);
    // Where no lock can be made at all, the write itself fails and names the cause.
    while (!failure_ && !lock_.tryLock(oneTry) && lock_.error() == QLockFile::LockFailedError) {
        if (patience.hasExpired())
            failure_ = Disk::cannotWrite(path, tr("another copy of Fangkuai is using it"));
    }
}

} // namespace fangkuai
