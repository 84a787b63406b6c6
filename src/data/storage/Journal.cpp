#include "data/storage/Journal.h"

#include "data/formats/ReplayFile.h"
#include "data/storage/FileLock.h"

#include <QFileInfo>

namespace fangkuai {

Journal::Journal(QString path) : path_(std::move(path)), lock_(path_ + lockSuffix)
{
    lock_.setStaleLockTime(FileLock::staleAfter);
}

bool Journal::claim()
{
    if (lock_.isLocked() && !QFile::exists(lock_.fileName())) // The lock file was deleted with its folder.
        lock_.unlock();
    return lock_.isLocked() || Disk::makeFolderFor(path_).has_value() || lock_.tryLock()
        || lock_.error() != QLockFile::LockFailedError;
}

void Journal::load()
{
    QFile file(path_);
    text_ = file.open(QIODevice::ReadOnly) ? file.read(std::min<qint64>(file.size(), largestReplay)) : QByteArray();
}

void Journal::setText(const QByteArray& text)
{
    fileIsPrefix_ &= text.startsWith(text_);
    text_ = text;
}

WriteFailure Journal::save()
{
    isSaved_ = false;
    // The lock is claimed at every save, since there may have been no room for it when the game began.
    if (!claim())
        return Disk::cannotWrite(path_, tr("another copy of Fangkuai has this game"));
    WriteFailure failure = write();
    isSaved_ = !failure;
    fileIsPrefix_ |= isSaved_;

    if (ended_ && !failure)
        QFile::remove(endedPath());
    else if (ended_ && !QFile::rename(path_, endedPath()))
        QFile::remove(path_);
    return failure;
}

WriteFailure Journal::write() const
{
    const qint64 size = QFileInfo(path_).size();
    if (!fileIsPrefix_ || size > text_.size())
        return Disk::replace(path_, text_);
    return size < text_.size() ? Disk::append(path_, text_.sliced(size)) : std::nullopt;
}

void Journal::remove()
{
    if (claim()) {
        QFile::remove(path_);
        QFile::remove(endedPath());
    }
}

} // namespace fangkuai
