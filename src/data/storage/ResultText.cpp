#include "data/storage/ResultText.h"

#include "data/formats/Fields.h"
#include "data/formats/PercentEncoding.h"

#include <limits>

namespace fangkuai {
namespace {

using coach::Reason;
using coach::Summary;

constexpr Range<int> counts{0, std::numeric_limits<int>::max()};
constexpr std::array<QStringView, std::tuple_size_v<decltype(Summary::bySeverity)>> severityFields{
    u"inaccuracies", u"mistakes", u"blunders"};

std::optional<Reason> reasonCalled(QStringView name)
{
    return coach::reasonNamed(name.toLatin1().toStdString());
}

/// Returns the number in \a summary that \a field stores, or null if the field is unknown.
int* figureIn(Summary& summary, QStringView field)
{
    if (field == u"coach")
        return &summary.coach;
    if (field == u"moves")
        return &summary.moves;
    if (field == u"accuracy")
        return &summary.accuracy;
    if (const auto found = std::ranges::find(severityFields, field); found != severityFields.end())
        return &summary.bySeverity[found - severityFields.begin()];
    const std::optional<Reason> reason = reasonCalled(field);
    return reason ? &summary.byReason[indexOf(*reason)] : nullptr;
}

} // namespace

QString resultToText(const Result& result)
{
    QStringList splits;
    for (const Millis split : result.splits)
        splits.append(QString::number(split.count()));

    FieldWriter fields;
    fields.add(u"game", toQString(infoOf(result.table.kind).name));
    fields.add(u"variant", result.table.variant);
    fields.add(u"ranked", result.ranked ? 1 : 0);
    fields.add(u"completed", result.completed ? 1 : 0);
    fields.add(u"score", result.score);
    fields.add(u"lines", result.lines);
    fields.add(u"pieces", result.pieces);
    fields.add(u"ms", result.time.count());
    fields.add(u"date", result.date.time_since_epoch().count());
    fields.add(u"splits", splits.join('/'));
    if (result.grade && result.level)
        fields.add(u"grade", toQString(nameOf(*result.grade))).add(u"level", *result.level);
    if (result.keys)
        fields.add(u"keys", *result.keys);
    if (result.finesseFaults)
        fields.add(u"faults", *result.finesseFaults);
    if (const auto& own = result.own)
        fields.add(u"own", QString("%1/%2/%3").arg(own->pieces).arg(own->lines).arg(own->time.count()));
    if (result.rankedButForRounds)
        fields.add(u"otherrounds", 1);
    if (result.isImported)
        fields.add(u"imported", 1);
    if (result.attack)
        fields.add(u"attack", *result.attack);
    if (!result.stage.isEmpty())
        fields.add(u"stage", result.stage);
    if (const auto& headToHead = result.headToHead) {
        fields.add(u"won", headToHead->rounds[0]).add(u"lost", headToHead->rounds[1]);
        fields.add(u"left", percentEncoded(headToHead->names[0])).add(u"right", percentEncoded(headToHead->names[1]));
    }
    if (result.player)
        fields.add(u"player", result.player->text());
    fields.add(u"name", percentEncoded(result.name));
    return withCheck(result.id, fields.text());
}

bool isResultIntact(const QString& id, const QString& text)
{
    return FieldReader::checked(id, text.simplified()).has_value();
}

std::optional<Result> resultFromText(const QString& id, const QString& text)
{
    const QString line = text.simplified();
    const std::optional<FieldReader> checked = FieldReader::checked(id, line);
    if (!checked)
        return std::nullopt;
    const FieldReader& fields = *checked;
    const auto kind = gameNamed(fields[u"game"].toLatin1().toStdString());
    const int variant = fields[u"variant"].toInt();
    if (!kind || infoOf(*kind).variant(variant) == nullptr)
        return std::nullopt;

    Result result{
        .id = id,
        .table = {*kind, variant},
        .ranked = fields[u"ranked"] == u"1",
        .completed = fields[u"completed"] == u"1",
        .score = fields[u"score"].toLongLong(),
        .lines = fields[u"lines"].toInt(),
        .pieces = fields[u"pieces"].toInt(),
        .time = Millis(fields[u"ms"].toLongLong()),
        .date = std::chrono::sys_seconds(std::chrono::seconds(fields[u"date"].toLongLong())),
        .name = percentDecoded(fields[u"name"].toString()),
        .player = PlayerId::parse(fields[u"player"].toString()),
        .keys = numberWithin(fields[u"keys"], counts),
        .finesseFaults = numberWithin(fields[u"faults"], counts),
        .rankedButForRounds = fields[u"otherrounds"] == u"1",
        .isImported = fields[u"imported"] == u"1",
        .attack = numberWithin(fields[u"attack"], counts),
        .stage = fields[u"stage"].toString(),
    };
    if (const QList<QStringView> own = fields[u"own"].split(u'/', Qt::SkipEmptyParts); own.size() == 3)
        result.own = {own[0].toInt(), own[1].toInt(), Millis(own[2].toLongLong())};
    for (const QStringView split : fields[u"splits"].tokenize(u'/', Qt::SkipEmptyParts))
        result.splits.append(Millis(split.toLongLong()));
    if (const std::optional<int> won = numberWithin(fields[u"won"], counts)) {
        result.headToHead = {{percentDecoded(fields[u"left"].toString()), percentDecoded(fields[u"right"].toString())},
                             {*won, numberWithin(fields[u"lost"], counts).value_or(0)}};
    }
    if (result.table.ranking() == Ranking::Grade) {
        result.grade = gradeNamed(fields[u"grade"].toLatin1().toStdString()).value_or(Grade::Nine);
        result.level = fields[u"level"].toInt();
    }
    return result;
}

QString summaryToText(const QString& key, const Summary& summary)
{
    FieldWriter fields;
    fields.add(u"coach", summary.coach).add(u"moves", summary.moves).add(u"accuracy", summary.accuracy);
    for (std::size_t index = 0; index < severityFields.size(); ++index)
        fields.add(severityFields[index], summary.bySeverity[index]);
    for (std::size_t index = 0; index < coach::reasonCount; ++index) {
        if (const int count = summary.byReason[index]; count > 0)
            fields.add(toQString(nameOf(static_cast<Reason>(index))), count);
    }
    if (summary.focus)
        fields.add(u"focus", toQString(nameOf(*summary.focus)));
    return withCheck(key, fields.text());
}

std::optional<Summary> summaryFromText(const QString& key, const QString& text)
{
    const QString line = text.simplified();
    const std::optional<FieldReader> fields = FieldReader::checked(key, line);
    if (!fields)
        return std::nullopt;

    // The first coach did not stamp its reviews.
    Summary summary{.coach = 1};
    for (const auto& [name, value] : *fields) {
        if (name == u"focus") {
            summary.focus = reasonCalled(value);
        } else if (int* figure = figureIn(summary, name)) {
            const std::optional<int> number = numberWithin(value, counts);
            if (!number)
                return std::nullopt;
            *figure = *number;
        }
    }
    return summary.accuracy <= 100 ? std::optional(summary) : std::nullopt;
}

} // namespace fangkuai
