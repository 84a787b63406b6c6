#include "engine/Clock.h"

#include <ctime>

namespace fangkuai {
namespace {

class SystemClock final : public Clock {
public:
    [[nodiscard]] std::chrono::milliseconds now() const override
    {
        using namespace std::chrono;
#ifdef __linux__
        // steady_clock stands still in suspend here, which would hide the sleep from the engine.
        timespec time{};
        clock_gettime(CLOCK_BOOTTIME, &time);
        return floor<milliseconds>(seconds(time.tv_sec) + nanoseconds(time.tv_nsec));
#else
        return floor<milliseconds>(steady_clock::now().time_since_epoch());
#endif
    }
};

} // namespace

const Clock& systemClock()
{
    static const SystemClock clock;
    return clock;
}

} // namespace fangkuai
