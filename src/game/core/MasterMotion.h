#pragma once

#include "game/core/Frame.h"

#include <optional>

namespace fangkuai {

/// How keys and gravity move a piece in Master, one frame at a time. ConsoleMotion explains the functions.
class MasterMotion {
public:
    void wait(FrameKeys keys, int framesToEntry);
    std::optional<Piece> enter(const Surroundings& around, PieceType type, FrameKeys keys, bool isFirst);
    FrameMoves move(const Surroundings& around, Piece& piece, FrameKeys keys);

    [[nodiscard]] int softDropCount() const { return softDropFrames_; }
    static AfterLock after(FrameNumber lock, const Piece& piece, bool clears);

private:
    /// -1 or 1 for the direction that counts in this frame, else 0.
    int sideOf(FrameKeys keys);
    void chargeToward(int side);
    /// Returns whether the piece rests afterwards.
    bool fall(const Surroundings& around, Piece& piece, bool softDrops);

    /// 0 if both were pressed in one frame.
    int lastPressedSide_ = 0;
    int chargedSide_ = 0;
    int charge_ = 0;
    /// In 256ths of a row.
    int fallOwed_ = 0;
    int restingFrames_ = 0;
    int softDropFrames_ = 0;
};

} // namespace fangkuai
