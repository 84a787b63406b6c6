#pragma once

#include "game/core/Timing.h"

namespace fangkuai {

/// How fast someone can work the keys of a game that counts frames.
struct KeySpeed {
    /// The fewest frames between two presses. Seven keeps to ten a second even when a timer is a frame off.
    int framesPerPress = 7;
    /// The frames from seeing a position to the first press.
    int reactionFrames = 12;
};

/// What a game that counts frames adds to a Position.
struct FrameState {
    Motion motion{};
    int level = 0;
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
