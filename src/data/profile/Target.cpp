#include "data/profile/Target.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// Returns the lowest round score from \a least up. From 30 on, each is at most a third above the one before.
qint64 roundScoreFrom(qint64 least)
{
    constexpr int pointsForARow = 10;
    for (qint64 scale = 1;; scale *= 10) {
        for (const int leading : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
            if (const qint64 score = leading * scale; score >= least && score % pointsForARow == 0)
                return score;
        }
    }
}

qint64 roundTimeBelow(Millis best)
{
    using namespace std::chrono_literals;
    const Millis wanted = best * 9 / 10;
    const Millis unit = wanted >= 5min ? 30s : (wanted >= 1min ? 5s : (wanted >= 5s ? Millis(1s) : 100ms));
    return (wanted - wanted % unit).count();
}

/// Returns the step after \a best, without regard to the medals. A score or a time improves by a tenth at least.
std::optional<qint64> stepAfter(Ranking ranking, qint64 best)
{
    switch (ranking) {
    case Ranking::Score:
        return roundScoreFrom(best + best / 10 + 1);
    case Ranking::Time:
        return roundTimeBelow(Millis(best));
    case Ranking::Grade:
        return best < static_cast<int>(Grade::GM) ? std::optional(best + 1) : std::nullopt;
    case Ranking::Wins:
    case Ranking::None:
        break;
    }
    return std::nullopt;
}

/// The animals' numbers are not in the order of their strength, so they cannot be stepped through like other figures.
std::optional<Target> animalAfter(Table table, std::optional<qint64> beaten)
{
    const std::size_t rung = beaten ? indexOf(animalNumbered(static_cast<int>(*beaten)).value()) + 1 : 0;
    if (rung == allAnimals.size())
        return std::nullopt;
    const QList<MedalMark> marks = medalMarks(table);
    const auto mark = std::ranges::find(marks, numberOf(allAnimals[rung]), &MedalMark::figure);
    return mark != marks.end() ? Target{mark->figure, mark->medal} : Target{numberOf(allAnimals[rung])};
}

} // namespace

std::optional<Target> Target::after(Table table, std::optional<qint64> best)
{
    const QList<MedalMark> marks = medalMarks(table);
    if (marks.isEmpty())
        return std::nullopt;
    if (table.ranking() == Ranking::Wins)
        return animalAfter(table, best);
    if (!best) {
        const MedalMark bronze = marks.front();
        return table.ranking() == Ranking::Score ? Target{roundScoreFrom(bronze.figure / 25)}
                                                 : Target{bronze.figure, bronze.medal};
    }
    const std::optional<qint64> step = stepAfter(table.ranking(), *best);
    if (!step)
        return std::nullopt;
    const int better = table.ranking() == Ranking::Time ? -1 : 1;
    const auto isOnTheWay = [&](MedalMark mark) {
        return better * *best < better * mark.figure && better * mark.figure <= better * *step;
    };
    const auto mark = std::ranges::find_if(marks, isOnTheWay);
    return mark != marks.end() ? Target{mark->figure, mark->medal} : Target{*step};
}

std::optional<Target> Target::after(Table table, const HighScores& bests)
{
    std::optional<qint64> best;
    if (table.ranking() == Ranking::Wins) {
        for (const Animal animal : allAnimals)
            best = bests.best({table.kind, numberOf(animal)}) ? numberOf(animal) : best;
    } else if (const std::optional<Result> record = bests.best(table)) {
        best = record->figure();
    }
    return after(table, best);
}

Target Target::ahead(Table table, std::optional<qint64> best, qint64 score)
{
    Target target = after(table, best).value();
    while (target.figure <= score)
        target = after(table, target.figure).value();
    return target;
}

} // namespace fangkuai
