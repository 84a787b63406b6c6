#include "storage/ReplayStore.h"

#include "formats/ReplayFile.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace fangkuai {

WriteFailure ReplayStore::write(const QString& path, const Replay& replay)
{
    return Disk::replace(path, replayText(replay));
}

QString ReplayStore::pathOf(const QString& id) const
{
    return folder_ + '/' + id + replaySuffix;
}

QStringList ReplayStore::ids() const
{
    // Files that were copied together tie in time. Then the id decides, which begins with the game's date.
    QList<std::pair<qint64, QString>> files;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({QString('*') + replaySuffix}, QDir::Files, QDir::NoSort))
        files.append({file.lastModified().toMSecsSinceEpoch(), file.completeBaseName()});
    std::sort(files.rbegin(), files.rend());

    QStringList ids;
    for (const auto& file : std::as_const(files))
        ids.append(file.second);
    return ids;
}

void ReplayStore::prune(int keep, const std::function<bool(const QString&)>& isProtected) const
{
    for (const QString& id : ids()) {
        if (!isProtected(id) && --keep < 0)
            QFile::remove(pathOf(id));
    }
}

} // namespace fangkuai
