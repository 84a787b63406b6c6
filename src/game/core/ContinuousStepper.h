#pragma once

#include "game/core/AutoShift.h"
#include "game/core/Playfield.h"

namespace fangkuai {

/// Runs a Playfield in continuous time: keys act at once, and repeats, gravity and the lock each have a deadline.
class ContinuousStepper {
public:
    ContinuousStepper(Playfield& field, const GameOptions& options);

    [[nodiscard]] Duration nextDeadline(const Playfield& field) const;
    void advanceTo(Playfield& field, Duration time);
    void press(Playfield& field, Action action);
    void release(Playfield& field, Action action);
    void charge(Playfield& field, Action direction);

    /// After a change of it.
    void followHandling(const Playfield& field);
    /// Goes on from an edit. A piece that no longer fits appears afresh, and a lost game has another.
    void resumeAfterEdit(Playfield& field);

    [[nodiscard]] LockDelay::Count lockCount() const { return progress_.lockCount; }

private:
    enum class Movement : std::uint8_t { Fall, Shift, RotationResult };
    enum class LockedBy : std::uint8_t { Player, Itself };

    /// What is known of the piece in play beyond its place.
    struct Progress {
        LockDelay::Count lockCount{};
        Playfield::Landing landing{};
        bool resting = false;
    };

    void runNextDue(Playfield& field);
    void restartGravity(const Playfield& field);
    /// While Down is not held.
    [[nodiscard]] Duration rowTime(const Playfield& field) const;
    [[nodiscard]] Duration gravityInterval(const Playfield& field) const;

    bool shift(Playfield& field, int columns);
    void slide(Playfield& field);
    void cutAutoShift(const Playfield& field);
    void turn(Playfield& field, Action way);
    bool fall(Playfield& field, bool scored);
    void stepDown(Playfield& field);
    void hardDrop(Playfield& field);
    void moveTo(Playfield& field, const Piece& piece, Movement movement, Spin spin = Spin::None);

    void spawn(Playfield& field, Dealt dealt);
    void spawnNext(Playfield& field);
    void beginPiece(const Playfield& field);
    void noteRest(const Playfield& field);
    void lock(Playfield& field, LockedBy cause);
    void finishLock(Playfield& field);

    std::optional<Millis> interval_;
    Progress progress_;
    AutoShift autoShift_;
    Duration spawnAt_ = never;
    Duration downRepeatAt_ = never;
    Duration gravityAt_ = never;
    Duration lockAt_ = never;
    Duration dropGuardedUntil_{};
};

} // namespace fangkuai
