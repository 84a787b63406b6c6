#include "data/profile/Awards.h"

#include <algorithm>

namespace fangkuai {
namespace {

bool reaches(const Result& result, MedalMark mark)
{
    switch (result.table.ranking()) {
    case Ranking::Score:
    case Ranking::Grade:
        return result.figure() >= mark.figure;
    case Ranking::Time:
        return result.figure() <= mark.figure;
    case Ranking::Wins:
        return animalNumbered(result.table.variant) >= animalNumbered(static_cast<int>(mark.figure));
    case Ranking::None:
        break;
    }
    return false;
}

bool sharesMedals(Table one, Table other)
{
    return one.ranking() == Ranking::Wins ? one.kind == other.kind && one.variant != Variant::twoPeople : one == other;
}

} // namespace

QList<MedalMark> medalMarks(Table table)
{
    QList<MedalMark> marks;
    if (const std::optional<MedalFigures>& figures = infoOf(table.kind).variant(table.variant)->medals) {
        for (const qint64 figure : *figures)
            marks.append({allMedals[marks.size()], figure});
    }
    return marks;
}

std::optional<Medal> medalOf(const Result& result)
{
    std::optional<Medal> earned;
    for (const MedalMark mark : medalMarks(result.table)) {
        if (result.counts() && reaches(result, mark))
            earned = mark.medal;
    }
    return earned;
}

std::optional<Medal> bestMedal(const HighScores& scores, Table table)
{
    std::optional<Medal> best;
    for (const Table each : Table::all()) {
        if (const std::optional<Result> record = sharesMedals(table, each) ? scores.best(each) : std::nullopt)
            best = std::max(best, medalOf(*record));
    }
    return best;
}

bool hasPassed(const Match& match, const Result& record)
{
    return match.isRanked() && match.info().canBeEnded() && Result::of(match, {}, {}).figure() > record.figure();
}

} // namespace fangkuai
