#pragma once

#include "window/text/InsightTexts.h"

namespace fangkuai {

/// The round figures up the side of a chart.
struct Axis {
    double bottom = 0;
    double step = 1;
    int steps = 1;

    /// The closest fit around the figures from \a low to \a high, in at most \a mostSteps steps, of which two are
    /// always allowed. It does not go below 0, nor above 100 where the \a unit ends there.
    static Axis covering(double low, double high, int mostSteps, Unit unit);

    [[nodiscard]] double figureAt(int line) const { return bottom + line * step; }
    /// From 0 at the bottom to 1 at the top.
    [[nodiscard]] double shareOf(double figure) const { return (figure - bottom) / (steps * step); }
};

} // namespace fangkuai
