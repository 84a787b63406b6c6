#pragma once

#include "game/core/Frame.h"

#include <optional>

namespace fangkuai {

/// Moves a piece by Console's rules for keys and gravity, one frame at a time. Every Motion has these functions.
class ConsoleMotion {
public:
    /// Runs one frame of the delay between two pieces.
    void wait(FrameKeys /*keys*/, int /*framesToEntry*/) {}
    /// Runs the frame in which a piece appears, and returns the piece. Returns none if that ends the game.
    std::optional<Piece> enter(const MotionContext& context, PieceType type, FrameKeys keys, bool isFirst);
    /// Runs one of the frames after \a piece has appeared.
    FrameMoves move(const MotionContext& context, Piece& piece, FrameKeys keys);

    /// Returns how much the piece was soft-dropped, in the units that the scoring pays for.
    [[nodiscard]] int softDropCount() const { return pushes_; }
    static int framesPerRowAt(int level);
    /// Returns when the rows go and the next piece appears, if \a piece locks in the frame \a lock.
    static AfterLock after(FrameNumber lock, const Piece& piece, bool clears);

private:
    bool shift(const MotionContext& context, Piece& piece, FrameKeys keys);
    /// Returns whether the soft drop pushes the piece down in this frame.
    bool softDrop(FrameKeys keys);

    int charge_ = 0;
    int framesSinceFall_ = 0;
    int framesToHang_ = 0;
    /// The frames until the soft drop next pushes the piece, or none if there is no soft drop.
    std::optional<int> framesToPush_;
    int pushes_ = 0;
};

} // namespace fangkuai
