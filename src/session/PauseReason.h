#pragma once

#include <cstdint>

namespace fangkuai {

enum class PauseReason : std::uint8_t {
    Asked,       ///< By the player, or the game was continued.
    Interrupted, ///< By one of our own menus or dialogs.
    FocusLost,
    Stall,
    Sleep,
    GamepadGone,
};

} // namespace fangkuai
