#pragma once

#include "game/core/Frame.h"

#include <optional>

namespace fangkuai {

/// How keys and gravity move a piece in Console, one frame at a time. Its functions are those of every Motion.
class ConsoleMotion {
public:
    /// A frame of the delay between two pieces.
    void wait(FrameKeys /*keys*/, int /*framesToEntry*/) {}
    /// The frame in which a piece appears. None if that ends the game.
    std::optional<Piece> enter(const Surroundings& around, PieceType type, FrameKeys keys, bool isFirst);
    /// Any later frame of that piece.
    FrameMoves move(const Surroundings& around, Piece& piece, FrameKeys keys);

    /// What the scoring pays the piece's soft drop by.
    [[nodiscard]] int softDropCount() const { return pushes_; }
    static AfterLock after(FrameNumber lock, const Piece& piece, bool clears);

private:
    bool shift(const Surroundings& around, Piece& piece, FrameKeys keys);
    /// Returns whether it pushes in this frame.
    bool softDrop(FrameKeys keys);

    int charge_ = 0;
    int framesSinceFall_ = 0;
    int framesToHang_ = 0;
    /// None unless a soft drop is going on.
    std::optional<int> framesToPush_;
    int pushes_ = 0;
};

} // namespace fangkuai
