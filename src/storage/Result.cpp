#include "storage/Result.h"

#include "storage/CheckedFile.h"

#include <QVarLengthArray>

#include <algorithm>

namespace fangkuai {

namespace {

bool isRankedButForRounds(const Match& match)
{
    Setup usual = match.setup();
    usual.goal = usual.variant().goal;
    return match.seats().size() > 1 && !match.isRanked() && !match.isAssisted() && usual.isRanked();
}

} // namespace

QList<Table> Table::all()
{
    QList<Table> tables;
    for (const GameInfo& info : allGames()) {
        for (const Variant& variant : info.variants) {
            if (variant.medals)
                tables.append({info.kind, variant.number});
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
        .completed = match.winner() == match.viewpoint(),
        .score = tally.score,
        .lines = tally.lines,
        .pieces = tally.pieces,
        .time = std::chrono::floor<Millis>(match.now()),
        .date = date,
        .keys = tally.keys,
        .rankedButForRounds = isRankedButForRounds(match),
    };
    if (match.seats().size() > 1 || match.takenOverAt()) {
        const Showing own = match.ownShowing();
        result.own = {own.pieces, own.lines, std::chrono::floor<Millis>(own.time)};
    }
    if (match.game().rules().scoring.judgesFinesse)
        result.finesseFaults = tally.finesseFaults;
    for (const Duration split : match.splits())
        result.splits.append(std::chrono::floor<Millis>(split));
    if (const std::optional<Grading>& grading = match.game().grading()) {
        result.grade = grading->grade();
        result.level = match.game().level();
    }
    if (match.seats().size() > 1 && result.table.variant == Variant::twoPeople) {
        const Seat own = match.viewpoint();
        const auto nameAt = [&](Seat seat) { return QString::fromStdString(match.seating()[seat].name); };
        result.duel = {{nameAt(own), nameAt(opposite(own))}, {match.roundsWon(own), match.roundsWon(opposite(own))}};
    }
    return result;
}

QString Result::toText() const
{
    QStringList splitTimes;
    for (const Millis split : splits)
        splitTimes.append(QString::number(split.count()));
    const auto field = [](const char* key, qint64 value) { return QString("%1:%2").arg(key).arg(value); };
    QStringList fields{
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
    };
    if (grade && level)
        fields << "grade:" + toQString(nameOf(*grade)) << field("level", *level);
    if (keys)
        fields << field("keys", *keys);
    if (finesseFaults)
        fields << field("faults", *finesseFaults);
    if (own)
        fields << QString("own:%1/%2/%3").arg(own->pieces).arg(own->lines).arg(own->time.count());
    if (rankedButForRounds)
        fields << field("otherrounds", 1);
    if (duel) {
        fields << field("won", duel->rounds[0]) << field("lost", duel->rounds[1])
               << "left:" + IniFile::encode(duel->names[0]) << "right:" + IniFile::encode(duel->names[1]);
    }
    return CheckedFile::withCheck(id, fields.join(' ') + " name:" + IniFile::encode(name));
}

bool Result::isIntact(const QString& id, const QString& text)
{
    return CheckedFile::checkedFields(id, text.simplified()).has_value();
}

std::optional<Result> Result::fromText(const QString& id, const QString& text)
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

bool Result::counts() const
{
    return ranked && (infoOf(table.kind).canBeEnded() ? score > 0 : completed);
}

qint64 Result::figure() const
{
    if (table.ranking() == Ranking::Grade)
        return static_cast<qint64>(grade.value_or(Grade::Nine));
    return table.ranking() == Ranking::Score ? score : time.count();
}

bool Result::beats(const Result& other) const
{
    // Less is better in each.
    const auto order = [](const Result& result) {
        const bool byScore = result.table.ranking() == Ranking::Score;
        const qint64 lead = byScore || result.grade ? -result.figure() : 0;
        return std::tuple(lead, -result.level.value_or(0), byScore ? Millis() : result.time, result.date,
                          QStringView(result.id));
    };
    return order(*this) < order(other);
}

} // namespace fangkuai
