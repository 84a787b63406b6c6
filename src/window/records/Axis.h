#pragma once

#include "window/text/InsightTexts.h"

namespace fangkuai {

/// An `Axis` is the vertical scale of a chart, in round figures.
struct Axis {
    double bottom = 0;
    double step = 1;
    int steps = 1;

    /// Returns the tightest axis that covers \a low to \a high in at most \a mostSteps steps, though two steps are
    /// always allowed. It does not go below 0, nor above 100 if the \a unit ends there.
    static Axis covering(double low, double high, int mostSteps, Unit unit);

    [[nodiscard]] double figureAt(int line) const { return bottom + line * step; }
    /// Returns the height of \a figure, from 0 at the bottom to 1 at the top.
    [[nodiscard]] double shareOf(double figure) const { return (figure - bottom) / (steps * step); }
};

} // namespace fangkuai
