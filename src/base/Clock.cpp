#include "base/Clock.h"

#include <QDate>

#include <ctime>

namespace fangkuai {
namespace {

class SystemClock final : public Clock {
public:
    [[nodiscard]] std::chrono::milliseconds now() const override
    {
        using namespace std::chrono;
#ifdef __linux__
        // On Linux steady_clock stands still during suspend, which would hide the sleep from the engine.
        timespec time{};
        clock_gettime(CLOCK_BOOTTIME, &time);
        return floor<milliseconds>(seconds(time.tv_sec) + nanoseconds(time.tv_nsec));
#else
        return floor<milliseconds>(steady_clock::now().time_since_epoch());
#endif
    }
};

} // namespace

std::chrono::sys_days Clock::today() const
{
    return std::chrono::sys_days(std::chrono::days(QDate(1970, 1, 1).daysTo(QDate::currentDate())));
}

std::chrono::milliseconds Clock::untilTomorrow() const
{
    const QDateTime now = QDateTime::currentDateTime();
    return std::chrono::milliseconds(now.msecsTo(now.date().addDays(1).startOfDay()));
}

const Clock& systemClock()
{
    static const SystemClock clock;
    return clock;
}

std::chrono::sys_seconds currentDateTime()
{
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

} // namespace fangkuai
