#include "ai/bot/Skill.h"

#include <algorithm>

namespace fangkuai::bot {

Skill skillAtSpeed(double piecesPerSecond)
{
    // With the arguments in this order, a NaN becomes the lowest speed.
    const double speed = std::min(std::max(speedRange.least, piecesPerSecond), speedRange.most);
    return {.pace = {std::chrono::round<Millis>(std::chrono::duration<double>(1 / speed))}};
}

} // namespace fangkuai::bot
