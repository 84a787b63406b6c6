#pragma once

#include <chrono>
#include <functional>

namespace fangkuai::bench {

using FractionalMillis = std::chrono::duration<double, std::milli>;

struct Cost {
    /// The longest time for which the interface thread could not have answered a key.
    FractionalMillis longestHold{};
    /// The processor time of all threads.
    FractionalMillis work{};
};

/// Calls \a act, and runs the event loop until the workers rest and their answers are drawn.
Cost costOf(const std::function<void()>& act);

} // namespace fangkuai::bench
