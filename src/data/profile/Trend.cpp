#include "data/profile/Trend.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// Returns the least of 10, 20, 50, 100 and so on that is at least a fiftieth of \a games, but no more than \a games.
int windowFor(int games)
{
    constexpr int mostWindows = 50;
    for (int decade = Trend::shortestWindow;; decade *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (decade * digit * mostWindows >= games)
                return std::min(decade * digit, games);
        }
    }
}

} // namespace

Trend Trend::of(std::span<const Sample> samples, Better better)
{
    const int games = static_cast<int>(samples.size());
    const int pointCount = std::min(games, mostPoints);
    Trend trend{.points = {}, .window = windowFor(games)};
    double sum = 0;
    std::optional<double> best;
    for (int index = 0; index < games; ++index) {
        const double value = samples[index].value;
        sum += value - (index >= trend.window ? samples[index - trend.window].value : 0);
        if (better != Better::Neither && (!best || (better == Better::Higher ? value > *best : value < *best)))
            best = value;
        if (index == trend.points.size() * (games - 1) / std::max(pointCount - 1, 1))
            trend.points.append({samples[index], index + 1, sum / std::min(index + 1, trend.window), best});
    }
    return trend;
}

} // namespace fangkuai
