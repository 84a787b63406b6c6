#include "session/MusicPace.h"

#include "core/Game.h"

#include <algorithm>

namespace fangkuai {

float musicPaceOf(const Game& game)
{
    constexpr float pacePerLevel = 0.025F;
    constexpr int fastestLevel = 15;
    constexpr float paceInDanger = 1.2F;

    const float pace = 1 + pacePerLevel * static_cast<float>(std::clamp(game.level(), 1, fastestLevel) - 1);
    return game.isInDanger() ? pace * paceInDanger : pace;
}

} // namespace fangkuai
