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

    /// Call this after the field's Handling has changed.
    void followHandling(const Playfield& field);
    /// Continues after an edit. A piece that no longer fits spawns again, and a lost game gets a new piece.
    void resumeAfterEdit(Playfield& field);

    [[nodiscard]] LockDelay::Count lockCount() const { return pieceState_.lockCount; }
    /// Returns the time in which a piece falls one row while Down is not held.
    [[nodiscard]] Duration rowTime(const Playfield& field) const;

private:
    enum class Movement : std::uint8_t { Fall, Shift, Turn };
    enum class LockedBy : std::uint8_t { Player, Itself };

    /// Holds what the stepper knows about the piece in play, apart from its position.
    struct PieceState {
        LockDelay::Count lockCount{};
        Playfield::Landing landing{};
        bool resting = false;
    };

    void runNextDue(Playfield& field);
    void restartGravity(const Playfield& field);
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
    PieceState pieceState_;
    AutoShift autoShift_;
    Duration spawnAt_ = never;
    Duration downRepeatAt_ = never;
    Duration gravityAt_ = never;
    Duration lockAt_ = never;
    Duration dropGuardedUntil_{};
};

} // namespace fangkuai
