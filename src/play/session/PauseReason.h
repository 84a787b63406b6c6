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
    Rival,     ///< By the player at the other computer.
    RivalAway, ///< Another window came to the front there.
    Silence,   ///< The two computers do not hear each other.
};

} // namespace fangkuai
