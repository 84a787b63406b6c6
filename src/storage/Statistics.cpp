#include "storage/Statistics.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace fangkuai {
namespace {

qint64 meanOf(std::span<const Result> results)
{
    const auto add = [](double sum, const Result& result) { return sum + static_cast<double>(result.figure()); };
    return qRound64(std::accumulate(results.begin(), results.end(), 0.0, add) / static_cast<double>(results.size()));
}

void chart(const std::vector<Result>& counted, Statistics::Progress& progress)
{
    progress.counted = static_cast<int>(counted.size());
    progress.gamesPerPoint = (progress.counted + Statistics::mostPoints - 1) / Statistics::mostPoints;
    for (int first = 0; first < progress.counted; first += progress.gamesPerPoint) {
        const int count = std::min(progress.gamesPerPoint, progress.counted - first);
        progress.points.append(meanOf(std::span(counted).subspan(first, count)));
    }
    const auto best = std::ranges::min_element(counted, &Result::beats);
    progress.best = best->figure();
    progress.pointOfBest = (best - counted.begin()) / progress.gamesPerPoint;
    progress.firstDate = counted.front().date;
    progress.lastDate = counted.back().date;
}

} // namespace

Statistics Statistics::of(const QList<Result>& history)
{
    Statistics statistics;
    std::map<Table, std::vector<Result>> counted;
    for (const Result& result : history) {
        ++statistics.games;
        statistics.pieces += result.pieces;
        statistics.lines += result.lines;
        statistics.time += result.time;
        ++statistics.tables[result.table].games;
        if (result.counts())
            counted[result.table].push_back(result);
    }
    for (const auto& [table, results] : counted)
        chart(results, statistics.tables[table]);
    return statistics;
}

} // namespace fangkuai
