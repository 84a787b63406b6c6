#pragma once

#include "play/engine/GameEngine.h"

namespace fangkuai::test {

class ManualClock final : public Clock {
public:
    [[nodiscard]] Millis now() const override { return now_; }
    [[nodiscard]] std::chrono::sys_days today() const override { return day; }
    [[nodiscard]] Millis untilTomorrow() const override { return restOfDay; }

    /// Time passes and nothing wakes: a stall, or sleep.
    void jump(Millis by) { now_ += by; }

    /// Time passes and the engine is woken punctually.
    void run(GameEngine& engine, Millis duration)
    {
        for (; duration > Millis::zero(); --duration) {
            ++now_;
            engine.OnDown();
        }
    }

    void runCountdown(GameEngine& engine) { run(engine, GameEngine::countdownSteps * GameEngine::countdownStep); }

    std::chrono::sys_days day = std::chrono::year(2027) / 3 / 14;
    Millis restOfDay = std::chrono::hours(12);

private:
    Millis now_{1'000'000};
};

} // namespace fangkuai::test
