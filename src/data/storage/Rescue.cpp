#include "data/storage/Rescue.h"

#include "data/formats/FileInput.h"
#include "data/formats/ReplayFile.h"
#include "data/storage/ProgressText.h"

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

/// Adds \a game to \a unsaved, or returns false if it is damaged or cannot be restored.
bool addGame(Unsaved& unsaved, const PlayerId& player, const QString& id, const QJsonValue& game)
{
    OrFailure<Playthrough> read = readReplay(game["replay"].toString().toUtf8());
    auto* played = std::get_if<Playthrough>(&read);
    // The id becomes the name of a file, and a match over the network cannot be continued.
    if (played == nullptr || !IniFile::isPlainName(id) || (played->match().isLinked() && !played->match().isOver()))
        return false;

    if (played->match().isOver()) {
        const std::chrono::sys_seconds date(std::chrono::seconds(game["date"].toInteger()));
        unsaved.finished.append(FinishedGame::of(*played, id, date, {player, game["name"].toString()}));
    } else {
        unsaved.unfinished.append({id, std::move(*played)});
    }
    return true;
}

QJsonObject jsonOf(const Unsaved& unsaved)
{
    QJsonObject games;
    for (const FinishedGame& game : unsaved.finished) {
        games[game.result.id] = QJsonObject{{"replay", QString::fromUtf8(game.replay)},
                                            {"date", qint64{game.result.date.time_since_epoch().count()}},
                                            {"name", game.result.name}};
    }
    for (const auto& [id, playthrough] : unsaved.unfinished)
        games[id] = QJsonObject{{"replay", QString::fromUtf8(replayText(playthrough.replay()))}};

    QJsonObject namesById;
    for (const auto& [id, name] : unsaved.names.asKeyValueRange())
        namesById[id] = name;

    return {{"games", games},
            {"names", namesById},
            {"progress", jsonOf(unsaved.progress)},
            {"settings", jsonOf(unsaved.settings)}};
}

} // namespace

QByteArray Rescue::toJson() const
{
    QJsonObject others;
    for (const auto& [player, unsaved] : byPlayer.asKeyValueRange()) {
        if (!player.isFirst())
            others[player.text()] = jsonOf(unsaved);
    }
    QJsonObject all = jsonOf(byPlayer.value(PlayerId()));
    all[versionKey] = formatVersion;
    all["players"] = others;
    return QJsonDocument(all).toJson();
}

OrFailure<Rescue> Rescue::read(const QString& path)
{
    const OrFailure<QByteArray> bytes = FileInput::read(path, largestFile);
    if (const auto* failure = std::get_if<Failure>(&bytes))
        return *failure;

    const QJsonObject all = QJsonDocument::fromJson(cleanText(std::get<QByteArray>(bytes))).object();
    const int version = all[versionKey].toInt();
    if (version < 1)
        return Failure{tr("This is not a rescue file of Fangkuai, or it is cut short.")};
    if (version > formatVersion)
        return Failure{tr("The file is from a newer version of Fangkuai. Update to open it.")};

    Rescue rescue;
    std::optional<QString> damaged = rescue.readPart(PlayerId(), all);
    const QJsonObject others = all["players"].toObject();
    for (auto each = others.begin(); each != others.end() && !damaged; ++each) {
        const std::optional<PlayerId> player = PlayerId::parse(each.key());
        const bool isValid = player && !player->isFirst() && rescue.byPlayer.size() <= 2 * Roster::mostPlayers;
        damaged = isValid ? rescue.readPart(*player, each->toObject()) : each.key();
    }
    if (damaged)
        return Failure{tr("The file was edited or damaged, at \"%1\".").arg(excerpt(damaged->toStdString()))};
    return rescue;
}

std::optional<QString> Rescue::readPart(const PlayerId& player, const QJsonObject& part)
{
    Unsaved& unsaved = byPlayer[player];
    const QJsonObject games = part["games"].toObject();
    for (const QString& id : games.keys()) {
        if (!addGame(unsaved, player, id, games[id]))
            return id;
    }
    const QJsonObject namesById = part["names"].toObject();
    for (const QString& id : namesById.keys())
        unsaved.names[id] = namesById[id].toString();
    unsaved.settings = changesIn(part["settings"].toObject());
    unsaved.progress = changesIn(part["progress"].toObject());
    for (const auto& [key, change] : std::as_const(unsaved.progress.byKey).asKeyValueRange()) {
        if (change.after && !ProgressText::isIntact(key, *change.after))
            return key;
    }
    return std::nullopt;
}

} // namespace fangkuai
