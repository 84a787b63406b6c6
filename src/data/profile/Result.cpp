#include "data/profile/Result.h"

#include <tuple>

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
        .completed = match.isWonBy(match.viewpoint()),
        .score = tally.score,
        .lines = tally.lines,
        .pieces = tally.pieces,
        .time = std::chrono::floor<Millis>(match.now()),
        .date = date,
        .keys = tally.keys,
        .rankedButForRounds = isRankedButForRounds(match),
        .stage = QString::fromStdString(match.setup().stage.id),
    };
    if (match.seats().size() > 1 || match.takenOverAt()) {
        const SeatTotals own = match.ownTotals();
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
        result.headToHead = {{nameAt(own), nameAt(opposite(own))},
                             {match.roundsWon(own), match.roundsWon(opposite(own))}};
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
    // Each element is arranged so that less is better.
    const auto order = [](const Result& result) {
        const bool byScore = result.table.ranking() == Ranking::Score;
        const qint64 lead = byScore || result.grade ? -result.figure() : 0;
        return std::tuple(lead, -result.level.value_or(0), byScore ? Millis() : result.time, result.date,
                          QStringView(result.id));
    };
    return order(*this) < order(other);
}

} // namespace fangkuai
