#pragma once

#include <chrono>

namespace fangkuai {

/// Tells real time from an arbitrary start. It never goes back, and it keeps running while the computer sleeps.
class Clock {
public:
    Clock() = default;
    Clock(const Clock&) = delete;
    Clock& operator=(const Clock&) = delete;
    virtual ~Clock() = default;

    [[nodiscard]] virtual std::chrono::milliseconds now() const = 0;
    /// Returns the date by the local calendar, which unlike now() can go back.
    [[nodiscard]] virtual std::chrono::sys_days today() const;
    [[nodiscard]] virtual std::chrono::milliseconds untilTomorrow() const;
};

const Clock& systemClock();

/// Returns the date and time with which a game or a result is stamped.
std::chrono::sys_seconds currentDateTime();

} // namespace fangkuai
