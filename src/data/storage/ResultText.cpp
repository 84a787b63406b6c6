#include "data/storage/ResultText.h"

#include "data/storage/CheckedFile.h"

#include <QVarLengthArray>

#include <algorithm>

namespace fangkuai {

QString resultToText(const Result& result)
{
    QStringList splitTimes;
    for (const Millis split : result.splits)
        splitTimes.append(QString::number(split.count()));
    const auto field = [](const char* key, qint64 value) { return QString("%1:%2").arg(key).arg(value); };
    QStringList fields{
        "game:" + toQString(infoOf(result.table.kind).name),
        field("variant", result.table.variant),
        field("ranked", result.ranked ? 1 : 0),
        field("completed", result.completed ? 1 : 0),
        field("score", result.score),
        field("lines", result.lines),
        field("pieces", result.pieces),
        field("ms", result.time.count()),
        field("date", result.date.time_since_epoch().count()),
        "splits:" + splitTimes.join('/'),
    };
    if (result.grade && result.level)
        fields << "grade:" + toQString(nameOf(*result.grade)) << field("level", *result.level);
    if (result.keys)
        fields << field("keys", *result.keys);
    if (result.finesseFaults)
        fields << field("faults", *result.finesseFaults);
    if (result.own)
        fields << QString("own:%1/%2/%3").arg(result.own->pieces).arg(result.own->lines).arg(result.own->time.count());
    if (result.rankedButForRounds)
        fields << field("otherrounds", 1);
    if (result.duel) {
        fields << field("won", result.duel->rounds[0]) << field("lost", result.duel->rounds[1])
               << "left:" + IniFile::encode(result.duel->names[0]) << "right:" + IniFile::encode(result.duel->names[1]);
    }
    return CheckedFile::withCheck(result.id, fields.join(' ') + " name:" + IniFile::encode(result.name));
}

bool isResultIntact(const QString& id, const QString& text)
{
    return CheckedFile::checkedFields(id, text.simplified()).has_value();
}

std::optional<Result> resultFromText(const QString& id, const QString& text)
{
    const QString line = text.simplified();
    if (!CheckedFile::checkedFields(id, line))
        return std::nullopt;
    QVarLengthArray<QStringView, 20> fields;
    for (const QStringView each : QStringView(line).tokenize(u' '))
        fields.append(each);
    const auto field = [&fields](QStringView key) {
        const auto found = std::ranges::find_if(
            fields, [key](QStringView each) { return each.front() == key.front() && each.startsWith(key); });
        return found != fields.end() ? found->sliced(key.size()) : QStringView();
    };
    const auto countIfAny = [&field](QStringView key) {
        bool isNumber = false;
        const int count = field(key).toInt(&isNumber);
        return isNumber && count >= 0 ? std::optional(count) : std::nullopt;
    };
    const auto kind = gameNamed(field(u"game:").toLatin1().toStdString());
    const int variant = field(u"variant:").toInt();
    if (!kind || infoOf(*kind).variant(variant) == nullptr)
        return std::nullopt;

    Result result{
        .id = id,
        .table = {*kind, variant},
        .ranked = field(u"ranked:") == u"1",
        .completed = field(u"completed:") == u"1",
        .score = field(u"score:").toLongLong(),
        .lines = field(u"lines:").toInt(),
        .pieces = field(u"pieces:").toInt(),
        .time = Millis(field(u"ms:").toLongLong()),
        .date = std::chrono::sys_seconds(std::chrono::seconds(field(u"date:").toLongLong())),
        .name = IniFile::decode(field(u"name:").toString()),
        .keys = countIfAny(u"keys:"),
        .finesseFaults = countIfAny(u"faults:"),
        .rankedButForRounds = field(u"otherrounds:") == u"1",
    };
    if (const QList<QStringView> own = field(u"own:").split(u'/', Qt::SkipEmptyParts); own.size() == 3)
        result.own = {own[0].toInt(), own[1].toInt(), Millis(own[2].toLongLong())};
    for (const QStringView split : field(u"splits:").tokenize(u'/', Qt::SkipEmptyParts))
        result.splits.append(Millis(split.toLongLong()));
    if (const std::optional<int> won = countIfAny(u"won:")) {
        result.duel = {{IniFile::decode(field(u"left:").toString()), IniFile::decode(field(u"right:").toString())},
                       {*won, countIfAny(u"lost:").value_or(0)}};
    }
    if (result.table.ranking() == Ranking::Grade) {
        result.grade = gradeNamed(field(u"grade:").toLatin1().toStdString()).value_or(Grade::Nine);
        result.level = field(u"level:").toInt();
    }
    return result;
}

} // namespace fangkuai
