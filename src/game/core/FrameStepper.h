#pragma once

#include "game/core/Playfield.h"

#include <algorithm>

namespace fangkuai {

/// Runs a Playfield frame by frame. It queues key changes for the coming frames and times the delays between pieces,
/// and leaves moving the piece to the rules' Motion.
class FrameStepper {
public:
    /// Runs frame 0 at once.
    explicit FrameStepper(Playfield& field);

    [[nodiscard]] Duration nextDeadline(const Playfield& field) const;
    void advanceTo(Playfield& field, Duration time);
    void press(Playfield& /*field*/, Action action) { ++waitingChanges_[indexOf(action)]; }
    void release(Playfield& /*field*/, Action action) { ++waitingChanges_[indexOf(action)]; }
    /// A charge is a plain press here, because a key charges only by being held for some frames.
    void charge(Playfield& field, Action direction) { press(field, direction); }

    [[nodiscard]] FrameNumber frame() const { return frame_; }
    /// Returns the keys that the last frame saw held.
    [[nodiscard]] KeySet heldKeys() const { return keys_.held; }
    [[nodiscard]] const Motion& motion() const { return motion_; }
    /// Returns the frames until the next piece appears, or 0 while a piece is in play.
    [[nodiscard]] int framesToEntry() const { return static_cast<int>(std::max<FrameNumber>(next_.entry - frame_, 0)); }

private:
    void takeKeys();
    template <class SomeMotion>
    void runFrame(Playfield& field, SomeMotion& motion);

    Motion motion_;
    FrameNumber frame_ = 0;
    AfterLock next_;
    FrameKeys keys_;
    /// Counts each key's changes that no frame has seen yet. Presses and releases alternate, and a frame takes one.
    std::array<int, allActions.size()> waitingChanges_{};
};

} // namespace fangkuai
