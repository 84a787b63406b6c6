#include "bench/tour/Stopwatch.h"

#include <QCoreApplication>

#include <ctime>
#include <thread>

namespace fangkuai::bench {
namespace {

using namespace std::chrono_literals;

FractionalMillis timeOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

FractionalMillis workersTime()
{
    return timeOn(CLOCK_PROCESS_CPUTIME_ID) - timeOn(CLOCK_THREAD_CPUTIME_ID);
}

} // namespace

Cost costOf(const std::function<void()>& act)
{
    // An animation keeps Qt's painting threads a little busy, so workers count as resting below a fifth of a core.
    constexpr auto restLength = 25ms;
    constexpr auto longestWait = 20s;

    Cost cost;
    const FractionalMillis workBefore = timeOn(CLOCK_PROCESS_CPUTIME_ID);
    const FractionalMillis began = timeOn(CLOCK_MONOTONIC);
    FractionalMillis passBegan = began;
    FractionalMillis restBegan = began;
    FractionalMillis workersAtRest = workersTime();
    act();
    while (passBegan - restBegan < restLength && passBegan - began < longestWait) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const FractionalMillis now = timeOn(CLOCK_MONOTONIC);
        cost.longestHold = std::max(cost.longestHold, now - passBegan);
        if (workersTime() - workersAtRest > restLength / 5 || now - passBegan > restLength / 2) {
            restBegan = now;
            workersAtRest = workersTime();
        }
        std::this_thread::sleep_for(1ms);
        passBegan = timeOn(CLOCK_MONOTONIC);
    }
    cost.work = timeOn(CLOCK_PROCESS_CPUTIME_ID) - workBefore;
    return cost;
}

} // namespace fangkuai::bench
