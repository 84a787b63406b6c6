#include "data/storage/Rescue.h"

#include "data/formats/ReplayFile.h"
#include "data/storage/ProgressText.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace fangkuai {
namespace {

constexpr QLatin1StringView versionKey("fangkuai-rescue");

QJsonObject jsonOf(const Changes& changes)
{
    const auto orNull = [](const std::optional<QString>& text) { return text ? QJsonValue(*text) : QJsonValue(); };
    QJsonObject object;
    for (const auto& [key, change] : changes.byKey.asKeyValueRange())
        object[key] = QJsonObject{{"before", orNull(change.before)}, {"after", orNull(change.after)}};
    return object;
}

Changes changesIn(const QJsonObject& object)
{
    const auto ifAny = [](const QJsonValue& text) {
        return text.isString() ? std::optional(text.toString()) : std::nullopt;
    };
    Changes changes;
    for (const QString& key : object.keys())
        changes.byKey[key] = {ifAny(object[key]["before"]), ifAny(object[key]["after"])};
    return changes;
}

/// Adds \a game to \a rescue, or returns false if it is damaged or cannot be restored.
bool addGame(Rescue& rescue, const QString& id, const QJsonValue& game)
{
    OrFailure<Playthrough> read = readReplay(game["replay"].toString().toUtf8());
    auto* played = std::get_if<Playthrough>(&read);
    // The id becomes the name of a file, and a match over the network cannot be continued.
    if (played == nullptr || !IniFile::isPlainName(id) || (played->match().isLinked() && !played->match().isOver()))
        return false;

    if (played->match().isOver()) {
        const std::chrono::sys_seconds date(std::chrono::seconds(game["date"].toInteger()));
        Result result = Result::of(played->match(), id, date);
        result.name = game["name"].toString();
        rescue.finished.append({result, replayText(played->replay())});
    } else {
        rescue.unfinished.append({id, std::move(*played)});
    }
    return true;
}

} // namespace

QByteArray Rescue::toJson() const
{
    QJsonObject games;
    for (const auto& [result, replay] : finished) {
        games[result.id] = QJsonObject{{"replay", QString::fromUtf8(replay)},
                                       {"date", qint64{result.date.time_since_epoch().count()}},
                                       {"name", result.name}};
    }
    for (const auto& [id, playthrough] : unfinished)
        games[id] = QJsonObject{{"replay", QString::fromUtf8(replayText(playthrough.replay()))}};

    QJsonObject namesById;
    for (const auto& [id, name] : names.asKeyValueRange())
        namesById[id] = name;

    const QJsonObject all{{versionKey, formatVersion},
                          {"games", games},
                          {"names", namesById},
                          {"progress", jsonOf(progress)},
                          {"settings", jsonOf(settings)}};
    return QJsonDocument(all).toJson();
}

OrFailure<Rescue> Rescue::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Failure{tr("The file cannot be read: %1").arg(file.errorString())};
    if (file.size() > largestFile)
        return Failure{tr("The file is larger than the 64 MiB that a rescue file may be.")};

    const QJsonObject all = QJsonDocument::fromJson(cleanText(file.read(file.size()))).object();
    const int version = all[versionKey].toInt();
    if (version < 1)
        return Failure{tr("This is not a rescue file of Fangkuai, or it is cut short.")};
    if (version > formatVersion)
        return Failure{tr("The file is from a newer version of Fangkuai. Update to open it.")};

    const auto damageIn = [](const QString& key) {
        return Failure{tr("The file was edited or damaged, at \"%1\".").arg(excerpt(key.toStdString()))};
    };
    Rescue rescue;
    const QJsonObject games = all["games"].toObject();
    for (const QString& id : games.keys()) {
        if (!addGame(rescue, id, games[id]))
            return damageIn(id);
    }
    const QJsonObject namesById = all["names"].toObject();
    for (const QString& id : namesById.keys())
        rescue.names[id] = namesById[id].toString();
    rescue.settings = changesIn(all["settings"].toObject());
    rescue.progress = changesIn(all["progress"].toObject());
    for (const auto& [key, change] : std::as_const(rescue.progress.byKey).asKeyValueRange()) {
        if (change.after && !ProgressText::isIntact(key, *change.after))
            return damageIn(key);
    }
    return rescue;
}

} // namespace fangkuai
