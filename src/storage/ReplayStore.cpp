#include "storage/ReplayStore.h"

#include "formats/ReplayFile.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>

#include <algorithm>

namespace fangkuai {

QString ReplayStore::newId()
{
    return QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-")
        + QString::number(QRandomGenerator::global()->generate(), 16).rightJustified(8, '0');
}

bool ReplayStore::isOurId(const QString& id)
{
    constexpr QLatin1StringView shape("99999999-999999-ffffffff");
    return std::ranges::equal(id, shape, [](QChar character, char kind) {
        const bool isDigit = character >= u'0' && character <= u'9';
        return kind == '-' ? character == u'-' : isDigit || (kind == 'f' && character >= u'a' && character <= u'f');
    });
}

WriteFailure ReplayStore::add(const QString& id, const QByteArray& replay) const
{
    if (WriteFailure failure = Disk::replace(pathOf(id), replay))
        return failure;
    // After the clock was set back it would look the oldest, and be the first to be pruned.
    if (const QString newest = ids().value(0); newest != id) {
        constexpr int coarsestFileTime = 2; // In seconds, on FAT.
        if (QFile file(pathOf(id)); file.open(QIODevice::Append)) {
            file.setFileTime(QFileInfo(pathOf(newest)).lastModified().addSecs(coarsestFileTime),
                             QFile::FileModificationTime);
        }
    }
    return std::nullopt;
}

QString ReplayStore::pathOf(const QString& id) const
{
    return folder_ + '/' + id + replaySuffix;
}

QStringList ReplayStore::ids() const
{
    // Files that were copied together tie in time. Then the id decides, which begins with the game's date.
    QList<std::pair<qint64, QString>> files;
    for (const QFileInfo& file : QDir(folder_).entryInfoList(QDir::Files, QDir::NoSort)) {
        if (file.fileName().endsWith(replaySuffix, Qt::CaseInsensitive))
            files.append({file.lastModified().toMSecsSinceEpoch(), file.completeBaseName()});
    }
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
