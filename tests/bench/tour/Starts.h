#pragma once

#include "bench/tour/Inputs.h"
#include "window/WindowDriver.h"

namespace fangkuai::bench {

/// A state of the window from which the tour tries every control.
struct Start {
    using Act = std::function<void(test::WindowDriver&, const Inputs&)>;

    QString name;
    /// Leads to the state, and is timed.
    Act open;
    /// Comes before that, and is not timed.
    Act prepare{};
    bool triesMenus = false;
};

std::vector<Start> allStarts();

} // namespace fangkuai::bench
