#include "game/core/Timing.h"

#include <algorithm>

namespace fangkuai {

Duration ContinuousTiming::rowTime(int level, Duration time) const
{
    const auto atFirst = atLevel<Duration>(rowTimes, level);
    if (atFirst == never || time <= acceleration.from)
        return atFirst;
    // A time in microseconds and a speed in millionths of a row a second multiply to this.
    constexpr std::int64_t timeBySpeed = 1'000'000'000'000;
    const std::int64_t gained =
        std::chrono::floor<Millis>(time - acceleration.from).count() * acceleration.thousandthsOfARowPerSecondSquared;
    return Duration(timeBySpeed / (timeBySpeed / atFirst.count() + gained));
}

int ContinuousTiming::levelWith(Duration time) const
{
    const auto isNoFaster = [time](const FromLevel<Duration>& row) { return row.value >= time; };
    return std::prev(std::partition_point(rowTimes.begin() + 1, rowTimes.end(), isNoFaster))->level;
}

} // namespace fangkuai
