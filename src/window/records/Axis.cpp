#include "window/records/Axis.h"

#include <algorithm>
#include <cmath>

namespace fangkuai {
namespace {

/// Returns the round step of this \a index. Step 0 is the finest for the \a unit, and they grow without end.
double roundStep(int index, Unit unit)
{
    const auto decimal = [](int place) { return std::array{1, 2, 5}[place % 3] * std::pow(10, place / 3); };
    if (unit != Unit::Milliseconds)
        return decimal(index) * (unit == Unit::Rate ? 0.1 : 1);
    constexpr std::array seconds{1, 2, 5, 10, 15, 30};
    constexpr int belowAMinute = seconds.size();
    return 1000 * (index < belowAMinute ? seconds[index] : 60 * decimal(index - belowAMinute));
}

} // namespace

Axis Axis::covering(double low, double high, int mostSteps, Unit unit)
{
    const bool endsAtHundred = unit == Unit::Percent || unit == Unit::Accuracy;
    // With some room around it, a single figure lies in the middle and small differences look small.
    const double room = std::max(0.0, std::max(high / 10, 2 * roundStep(0, unit)) - (high - low)) / 2;
    low = std::max(low - room, 0.0);
    high = endsAtHundred ? std::min(high + room, 100.0) : high + room;

    constexpr double roundingError = 1e-6;
    for (int index = 0;; ++index) {
        const double step = roundStep(index, unit);
        const double first = std::floor(low / step + roundingError);
        const double steps = std::max(std::ceil(high / step - roundingError) - first, 1.0);
        if (steps <= std::max(mostSteps, 2))
            return {first * step, step, static_cast<int>(steps)};
    }
}

} // namespace fangkuai
