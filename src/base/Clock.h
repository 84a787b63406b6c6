#pragma once

#include <chrono>

namespace fangkuai {

/// Real time from an arbitrary start. It never goes back, and it goes on while the computer sleeps.
class Clock {
public:
    Clock() = default;
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;
    virtual ~Clock() = default;

    [[nodiscard]] virtual std::chrono::milliseconds now() const = 0;
    /// By the local calendar, which can go back.
    [[nodiscard]] virtual std::chrono::sys_days today() const;
    [[nodiscard]] virtual std::chrono::milliseconds untilTomorrow() const;
};

const Clock& systemClock();

} // namespace fangkuai
