#include "storage/ReplayStore.h"

#include "formats/ReplayFile.h"

#include <QDir>
#include <QSaveFile>

namespace fangkuai {

WriteFailure ReplayStore::write(const QString& path, const Replay& replay)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(replayText(replay)) < 0 || !file.flush() || !file.commit())
        return IniFile::cannotWrite(path, file.errorString());
    return std::nullopt;
}

QString ReplayStore::pathOf(const QString& id) const
{
    return folder_ + '/' + id + replaySuffix;
}

QStringList ReplayStore::ids() const
{
    QStringList names = QDir(folder_).entryList({QString('*') + replaySuffix}, QDir::Files, QDir::Time);
    for (QString& name : names)
        name.chop(replaySuffix.size());
    return names;
}

void ReplayStore::prune(int keep, const std::function<bool(const QString&)>& isProtected) const
{
    for (const QString& id : ids()) {
        if (!isProtected(id) && --keep < 0)
            QFile::remove(pathOf(id));
    }
}

} // namespace fangkuai
