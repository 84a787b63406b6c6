#include "data/storage/ReplayStore.h"

#include "data/formats/ReplayFile.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRandomGenerator>

#include <algorithm>

namespace fangkuai {

QString ReplayStore::newId()
{
    return QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-")
        + QString::number(QRandomGenerator::global()->generate(), 16).rightJustified(8, '0');
}

std::optional<std::chrono::sys_seconds> ReplayStore::dateInId(const QString& id)
{
    constexpr QLatin1StringView shape("99999999-999999-ffffffff");
    const bool hasShape = std::ranges::equal(id, shape, [](QChar character, char kind) {
        const bool isDigit = character >= u'0' && character <= u'9';
        return kind == '-' ? character == u'-' : isDigit || (kind == 'f' && character >= u'a' && character <= u'f');
    });
    if (!hasShape)
        return std::nullopt;

    // QDateTime::fromString() would take most of the time of listing a large folder.
    using namespace std::chrono;
    const auto number = [&id](qsizetype at, qsizetype digits) { return QStringView(id).sliced(at, digits).toInt(); };
    const year_month_day date = year(number(0, 4)) / number(4, 2) / number(6, 2);
    const seconds time = hours(number(9, 2)) + minutes(number(11, 2)) + seconds(number(13, 2));
    return date.ok() ? std::optional(sys_days(date) + time) : std::nullopt;
}

WriteFailure ReplayStore::add(const QString& id, const QByteArray& replay) const
{
    return Disk::replace(pathOf(id), replay);
}

QString ReplayStore::pathOf(const QString& id) const
{
    return folder_ + '/' + id + replaySuffix;
}

std::optional<Playthrough> ReplayStore::finishedGame(const QString& id) const
{
    OrFailure<Playthrough> read = readReplayFile(pathOf(id));
    auto* game = std::get_if<Playthrough>(&read);
    return game != nullptr && game->match().isOver() ? std::optional(std::move(*game)) : std::nullopt;
}

void ReplayStore::forEachFile(const std::function<void(const QFileInfo&)>& visit) const
{
    for (QDirIterator entries(folder_, QDir::Files); entries.hasNext();) {
        if (const QFileInfo file = entries.nextFileInfo(); file.fileName().endsWith(replaySuffix, Qt::CaseInsensitive))
            visit(file);
    }
}

QStringList ReplayStore::ids() const
{
    // Files that were copied together have the same time. The id then decides, as it begins with the game's date.
    QList<std::pair<qint64, QString>> dated;
    forEachFile([&dated](const QFileInfo& file) {
        dated.append({file.lastModified().toMSecsSinceEpoch(), file.completeBaseName()});
    });
    std::sort(dated.rbegin(), dated.rend());

    QStringList ids;
    for (const auto& file : std::as_const(dated))
        ids.append(file.second);
    return ids;
}

} // namespace fangkuai
