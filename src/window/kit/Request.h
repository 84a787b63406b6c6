#pragma once

#include <cstdint>

namespace fangkuai {

/// What a menu, a button or a key can ask of the window. Navigator carries each out in one place.
enum class Request : std::uint8_t {
    Continue,
    Pause,
    Resume,
    Restart,
    EndGame,
    Hint,
    Undo,
    Redo,
    Home,
    ComputerMatch,
    FriendMatch,
    NetworkMatch,
    FirstLesson,
    Lessons,
    Puzzles,
    Today,
    DueToday,
    Openers,
    Glossary,
    WatchReplay,
    Review,
    BackToReview,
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
