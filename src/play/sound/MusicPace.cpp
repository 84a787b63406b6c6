#include "play/sound/MusicPace.h"

#include "game/core/Game.h"

#include <algorithm>

namespace fangkuai {

float musicPaceOf(const Game& game)
{
    constexpr float pacePerStage = 0.025F;
    constexpr int fastestStage = 15;
    constexpr float paceInDanger = 1.2F;

    const float pace = 1 + pacePerStage * static_cast<float>(std::min(game.stage(), fastestStage) - 1);
    return game.isInDanger() ? pace * paceInDanger : pace;
}

} // namespace fangkuai
