#pragma once

#include "game/core/Frame.h"

#include <optional>

namespace fangkuai {

/// Moves a piece by Master's rules for keys and gravity, one frame at a time. ConsoleMotion explains the functions.
class MasterMotion {
public:
    void wait(FrameKeys keys, int framesToEntry);
    std::optional<Piece> enter(const MotionContext& context, PieceType type, FrameKeys keys, bool isFirst);
    FrameMoves move(const MotionContext& context, Piece& piece, FrameKeys keys);

    [[nodiscard]] int softDropCount() const { return softDropFrames_; }
    static AfterLock after(FrameNumber lock, const Piece& piece, bool clears);

private:
    /// Returns -1 if Left counts in this frame, 1 if Right does, and otherwise 0.
    int sideOf(FrameKeys keys);
    void chargeToward(int side);
    /// Applies one frame of gravity, and returns whether the piece rests on something afterwards.
    bool fall(const MotionContext& context, Piece& piece, bool softDrops);

    /// The side that was pressed last, or 0 if both were pressed in the same frame.
    int lastPressedSide_ = 0;
    int chargedSide_ = 0;
    int charge_ = 0;
    /// The gravity that has built up without moving the piece yet, in 256ths of a row.
    int fallOwed_ = 0;
    int restingFrames_ = 0;
    int softDropFrames_ = 0;
};

} // namespace fangkuai
