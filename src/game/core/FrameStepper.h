#pragma once

#include "game/core/Playfield.h"

#include <algorithm>

namespace fangkuai {

/// Runs a Playfield frame by frame: it keeps the keys for their frames and the delays between pieces, and leaves
/// the piece to the rules' Motion.
class FrameStepper {
public:
    /// Frame 0 happens at once.
    explicit FrameStepper(Playfield& field);

    [[nodiscard]] Duration nextDeadline(const Playfield& field) const;
    void advanceTo(Playfield& field, Duration time);
    void press(Playfield& /*field*/, Action action) { ++waitingChanges_[indexOf(action)]; }
    void release(Playfield& /*field*/, Action action) { ++waitingChanges_[indexOf(action)]; }
    /// Only frames charge a key here.
    void charge(Playfield& field, Action direction) { press(field, direction); }

    /// The last that has happened.
    [[nodiscard]] FrameNumber frame() const { return frame_; }
    /// As that frame saw them.
    [[nodiscard]] KeySet heldKeys() const { return keys_.held; }
    [[nodiscard]] const Motion& motion() const { return motion_; }
    /// 0 while a piece is in play.
    [[nodiscard]] int framesToEntry() const { return static_cast<int>(std::max<FrameNumber>(next_.entry - frame_, 0)); }

private:
    void takeKeys();
    template <class SomeMotion>
    void runFrame(Playfield& field, SomeMotion& motion);

    Motion motion_;
    FrameNumber frame_ = 0;
    AfterLock next_;
    FrameKeys keys_;
    /// Presses and releases alternate, so a count says all. Each frame takes one of each action.
    std::array<int, allActions.size()> waitingChanges_{};
};

} // namespace fangkuai
