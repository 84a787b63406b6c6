#include "storage/Result.h"

#include "storage/IniFile.h"

namespace fangkuai {
namespace {

constexpr QLatin1StringView checkField(" check:");

QString checksumOf(const QString& id, const QString& fields)
{
    return QString::number(qChecksum((id + fields).toUtf8()), 16).rightJustified(4, '0');
}

} // namespace

QList<Table> Table::all()
{
    QList<Table> tables;
    for (const GameInfo& info : allGames()) {
        for (const int variant : info.variants) {
            if (Setup{.kind = info.kind, .variant = variant}.isRanked())
                tables.append({info.kind, variant});
        }
    }
    return tables;
}

Result Result::of(const Match& match, const QString& id, std::chrono::sys_seconds date)
{
    const Tally& tally = match.game().tally();
    Result result{
        .id = id,
        .table = Table::of(match.setup()),
        .ranked = match.isRanked(),
        .completed = match.outcome() == Match::Outcome::Completed,
        .score = tally.score,
        .lines = tally.lines,
        .pieces = tally.pieces,
        .time = std::chrono::floor<Millis>(match.now()),
        .date = date,
    };
    for (const Duration split : match.splits())
        result.splits.append(std::chrono::floor<Millis>(split));
    return result;
}

QString Result::toText() const
{
    QStringList splitTimes;
    for (const Millis split : splits)
        splitTimes.append(QString::number(split.count()));
    const auto field = [](const char* key, qint64 value) { return QString("%1:%2").arg(key).arg(value); };
    const QString fields =
        QStringList{
            "game:" + toQString(infoOf(table.kind).name),
            field("variant", table.variant),
            field("ranked", ranked ? 1 : 0),
            field("completed", completed ? 1 : 0),
            field("score", score),
            field("lines", lines),
            field("pieces", pieces),
            field("ms", time.count()),
            field("date", date.time_since_epoch().count()),
            "splits:" + splitTimes.join('/'),
            "name:" + IniFile::encode(name),
        }
            .join(' ');
    return fields + checkField + checksumOf(id, fields);
}

std::optional<Result> Result::fromText(const QString& id, const QString& text)
{
    const QString line = text.simplified();
    const qsizetype checkAt = line.lastIndexOf(checkField);
    if (checkAt < 0 || line.sliced(checkAt + checkField.size()) != checksumOf(id, line.first(checkAt)))
        return std::nullopt;

    QMap<QString, QString> fields;
    for (const QString& field : line.split(' '))
        fields[field.section(':', 0, 0)] = field.section(':', 1);
    const auto kind = gameNamed(fields["game"].toStdString());
    if (!kind)
        return std::nullopt;

    Result result{
        .id = id,
        .table = {*kind, fields["variant"].toInt()},
        .ranked = fields["ranked"] == u"1",
        .completed = fields["completed"] == u"1",
        .score = fields["score"].toLongLong(),
        .lines = fields["lines"].toInt(),
        .pieces = fields["pieces"].toInt(),
        .time = Millis(fields["ms"].toLongLong()),
        .date = std::chrono::sys_seconds(std::chrono::seconds(fields["date"].toLongLong())),
        .name = IniFile::decode(fields["name"]),
    };
    for (const QString& split : fields["splits"].split('/', Qt::SkipEmptyParts))
        result.splits.append(Millis(split.toLongLong()));
    return result;
}

bool Result::counts() const
{
    return ranked && (table.ranking() == Ranking::Score ? score > 0 : completed);
}

bool Result::beats(const Result& other) const
{
    const auto order = [](const Result& result) {
        const qint64 measure = result.table.ranking() == Ranking::Score ? -result.score : result.time.count();
        return std::tuple(measure, result.date, result.id);
    };
    return order(*this) < order(other);
}

} // namespace fangkuai
