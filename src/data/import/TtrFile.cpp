#include "data/import/TtrFile.h"

#include "base/Text.h"
#include "data/formats/FileInput.h"
#include "data/import/TtrEvents.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace fangkuai::ttr {
namespace {

using Rounds = std::vector<std::vector<Recording>>;

Recording newRecording(const QJsonValue& game, const QJsonValue& player)
{
    return {player["username"].toString(), game["events"].toArray(), game["options"].toObject(),
            game["results"]["stats"].toObject(), game["results"]["gameoverreason"].toString()};
}

/// An old file has its options and its statistics inside the events.
Recording oldRecording(const QJsonValue& game)
{
    const QJsonArray events = game["events"].toArray();
    const auto dataOfFirst = [&events](const char* type) {
        const auto found = std::find_if(events.begin(), events.end(),
                                        [type](const QJsonValue& event) { return event["type"] == type; });
        return found != events.end() ? QJsonValue(*found)["data"] : QJsonValue();
    };
    const QJsonValue options = dataOfFirst("full")["options"];
    const QJsonValue end = dataOfFirst("end");
    return {options["username"].toString(), events, options.toObject(), end["export"]["stats"].toObject(),
            end["reason"].toString()};
}

bool holdsMatch(const QJsonObject& file)
{
    return file["replay"]["rounds"].isArray() || file["data"].isArray();
}

/// Stops once there are too many games, which the caller then sees.
Rounds recordingsIn(const QJsonObject& file)
{
    const bool isNew = file.contains(u"replay");
    Rounds rounds;
    if (!holdsMatch(file)) {
        const Recording solo = isNew ? newRecording(file["replay"], file["users"][0]) : oldRecording(file["data"]);
        if (!solo.events.isEmpty())
            rounds.emplace_back().push_back(solo);
        return rounds;
    }
    int games = 0;
    for (const QJsonValue round : (isNew ? file["replay"]["rounds"] : file["data"]).toArray()) {
        rounds.emplace_back();
        for (const QJsonValue player : (isNew ? round : round["replays"]).toArray()) {
            rounds.back().push_back(isNew ? newRecording(player["replay"], player) : oldRecording(player));
            if (++games > File::mostGames)
                return rounds;
        }
        if (rounds.back().empty())
            return {};
    }
    return rounds;
}

QString idOf(const Recording& recording, const QDateTime& date)
{
    const QJsonArray particulars{recording.name, recording.options["seed"], recording.statistics["score"],
                                 recording.frames()};
    const QByteArray hash =
        QCryptographicHash::hash(QJsonDocument(particulars).toJson(QJsonDocument::Compact), QCryptographicHash::Md5);
    return (date.isValid() ? date.toUTC().toString(u"yyyyMMdd-HHmmss-") : "00000000-000000-") + hash.first(4).toHex();
}

} // namespace

OrFailure<ImportedFile> File::read(const QByteArray& bytes)
{
    if (bytes.size() > largest)
        return FileInput::tooLarge(largest);
    const Failure tooManyEvents{tr("The file has more than the %L1 events that Fangkuai reads.").arg(mostEvents)};
    // Each object or list costs far more memory than its bracket, so they are counted before any is parsed.
    constexpr int objectsInAnEvent = 3;
    if (bytes.count('{') + bytes.count('[') > qsizetype{objectsInAnEvent} * mostEvents)
        return tooManyEvents;

    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return Failure{
            tr("The file is cut short or damaged: %1, near byte %2.").arg(error.errorString()).arg(error.offset)};
    const Rounds rounds = recordingsIn(object);
    if (rounds.empty())
        return Failure{tr("This is not a replay: the file has no game in it, or a round without players.")};

    int games = 0;
    qsizetype events = 0;
    double frames = 0;
    for (const std::vector<Recording>& round : rounds) {
        for (const Recording& recording : round) {
            ++games;
            events += recording.events.size();
            frames += std::abs(recording.frames());
        }
    }
    if (games > mostGames)
        return Failure{tr("The file has more than the %L1 games that Fangkuai reads.").arg(mostGames)};
    if (events > mostEvents)
        return tooManyEvents;
    if (frames > mostHours * 3600 * framesASecond)
        return Failure{
            tr("Together, the file's games last longer than the %1 hours that Fangkuai reads.").arg(mostHours)};

    const QDateTime date = QDateTime::fromString(object["ts"].toString(), Qt::ISODate);
    ImportedFile file{.isMatch = holdsMatch(object)};
    if (date.isValid())
        file.date = std::chrono::sys_seconds(std::chrono::seconds(date.toSecsSinceEpoch()));
    int piecesLeft = mostPieces;
    for (const std::vector<Recording>& round : rounds) {
        ImportedFile::Round& imported = file.rounds.emplace_back();
        for (const Recording& recording : round) {
            imported.push_back({plainName(recording.name), EventPlayer::play(recording, date, file.isMatch, piecesLeft),
                                idOf(recording, date), recording.endReason == u"winner"});
            if (const Transcript* transcript = imported.back().transcript())
                piecesLeft -= static_cast<int>(transcript->turns.size());
        }
    }
    return file;
}

} // namespace fangkuai::ttr
