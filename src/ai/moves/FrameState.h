#pragma once

#include "game/core/Timing.h"

namespace fangkuai {

/// How fast someone can work the keys of a game that counts frames.
struct KeySpeed {
    /// Between any two presses. Seven keeps to ten a second even when a timer is a frame off.
    int framesPerPress = 7;
    /// From seeing a position to the first press.
    int reactionFrames = 12;
};

/// What a game that counts frames adds to a Position.
struct FrameState {
    Motion motion{};
    int level = 0;
    /// The last that has happened.
    FrameNumber frame = 0;
    /// In which the piece appears.
    FrameNumber entry = 0;
    KeySet heldKeys{};
    KeySpeed keySpeed{};
    /// No key can be pressed for an earlier frame.
    FrameNumber nextPress = 0;

    [[nodiscard]] bool hasEntered() const { return frame >= entry; }
};

} // namespace fangkuai
