#include "ai/bot/Levels.h"

#include <algorithm>

namespace fangkuai::bot {

Skill skillAtLevel(int level)
{
    using namespace std::chrono_literals;
    static constexpr std::array<Skill, levelRange.most> skills{{
        {{.nodes = 100, .previews = 0, .carelessness = 6000}, {2200ms, true}, Aim::Survive},
        {{.nodes = 100, .previews = 0, .carelessness = 300}, {1400ms, true}, Aim::StackCleanly},
        {{.nodes = 1'000, .previews = 1, .carelessness = 150}, {950ms, true}},
        {{.nodes = 5'000, .previews = 3}, {600ms, true}},
        {{}, {330ms, true}},
    }};
    return skills[std::clamp(level, levelRange.least, levelRange.most) - levelRange.least];
}

Skill skillAtSpeed(double piecesPerSecond)
{
    // With the arguments in this order, a NaN becomes the lowest speed.
    const double speed = std::min(std::max(speedRange.least, piecesPerSecond), speedRange.most);
    return {.pace = {std::chrono::round<Millis>(std::chrono::duration<double>(1 / speed))}};
}

} // namespace fangkuai::bot
