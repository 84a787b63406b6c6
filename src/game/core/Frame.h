#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

class Board;
struct Rules;

/// Frames are counted from the one in which the first piece appears.
using FrameNumber = std::int64_t;

/// Holds the state of the keys as one frame sees it.
struct FrameKeys {
    KeySet held{};
    /// The held keys that were not held in the frame before.
    KeySet pressed{};

    [[nodiscard]] constexpr FrameKeys next(KeySet nowHeld) const { return {nowHeld, nowHeld.without(held)}; }
};

/// Holds all that a Motion needs to know about the game in order to move a piece.
struct MotionContext {
    const Rules& rules;
    const Board& board;
    int level;
};

/// Says what a piece did in one frame.
struct FrameMoves {
    bool shifted = false;
    bool turned = false;
    bool locks = false;
};

/// Says in which frame after a lock any full rows are removed, and in which the next piece appears.
struct AfterLock {
    FrameNumber rowRemoval = 0;
    FrameNumber entry = 0;
};

} // namespace fangkuai
