#pragma once

#include <cstdint>

namespace fangkuai {

/// What a menu, a button or a key can ask of the window. Navigator carries each out in one place.
enum class Request : std::uint8_t {
    Continue,
    Pause,
    Resume,
    Restart,
    Hint,
    Undo,
    Redo,
    MainMenu,
    WatchReplay,
    Review,
    CloseViewer,
    OpenReplay,
    HighScores,
    Replays,
    Statistics,
    Settings,
    Help,
    About,
    Quit,
};

} // namespace fangkuai
