#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

class Board;
struct Rules;

/// A frame's number, counted from the one in which the first piece appears.
using FrameNumber = std::int64_t;

/// The keys as one frame sees them.
struct FrameKeys {
    KeySet held{};
    /// Those of them that were not held in the frame before.
    KeySet pressed{};

    [[nodiscard]] constexpr FrameKeys next(KeySet nowHeld) const { return {nowHeld, nowHeld.without(held)}; }
};

/// All that a piece moves in.
struct Surroundings {
    const Rules& rules;
    const Board& board;
    int level;
};

/// What a piece did in one frame.
struct FrameMoves {
    bool shifted = false;
    bool turned = false;
    bool locks = false;
};

/// The frames in which the full rows go, if there are any, and the next piece appears.
struct AfterLock {
    FrameNumber rowsGo = 0;
    FrameNumber entry = 0;
};

} // namespace fangkuai
