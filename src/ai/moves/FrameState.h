#pragma once

#include "game/core/Timing.h"

namespace fangkuai {

/// How fast someone can work the keys of a game that counts frames.
struct KeySpeed {
    /// The fewest frames between two presses. Seven keeps to ten a second even when a timer is a frame off.
    int framesPerPress = 7;
    /// The frames from seeing a position to the first press.
    int reactionFrames = 12;
    /// A practised player taps a shift and a turn as one press. They have planned each piece while it was the preview,
    /// so they start on it at once, and need the reaction time only to change that plan for the new preview.
    bool isPractised = false;
};

/// These are the hands for which the best programs for Console's rules publish their scores.
inline constexpr KeySpeed practisedKeySpeed{.framesPerPress = 6, .reactionFrames = 18, .isPractised = true};

/// What a game that counts frames adds to a Position.
struct FrameState {
    Motion motion{};
    int level = 0;
    /// These two decide when the level next rises.
    int startLevel = 0;
    int lines = 0;
    /// The latest frame that has run.
    FrameNumber frame = 0;
    /// The frame in which the piece appears.
    FrameNumber entry = 0;
    KeySet heldKeys{};
    KeySpeed keySpeed{};
    /// The earliest frame for which a key can be pressed.
    FrameNumber nextPress = 0;

    [[nodiscard]] bool hasEntered() const { return frame >= entry; }
};

} // namespace fangkuai
