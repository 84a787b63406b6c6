#include "ai/bot/Skill.h"

#include <algorithm>

namespace fangkuai::bot {

Evaluation Skill::evaluationFor(Aim gameAim, const Position& position) const
{
    return isAtFullStrength ? Evaluation::strongest(aim.value_or(gameAim), position)
                            : Evaluation(aim.value_or(gameAim));
}

Skill skillAtSpeed(double piecesPerSecond, RuleSet rules)
{
    // With the arguments in this order, a NaN becomes the lowest speed.
    const double speed = std::min(std::max(speedRange.least, piecesPerSecond), speedRange.most);
    return {.pace = {.pieceTime = std::chrono::round<Millis>(std::chrono::duration<double>(1 / speed)),
                     .keySpeed = rules == rulesets::console ? practisedKeySpeed : KeySpeed()},
            .isAtFullStrength = true};
}

} // namespace fangkuai::bot
