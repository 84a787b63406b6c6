#pragma once

#include "game/core/ContinuousStepper.h"
#include "game/core/FrameStepper.h"

namespace fangkuai {

struct KeyChange;

/// One board in play: a copyable value that only time and keys change. It is a Playfield that others can only read,
/// run by the stepper that its rules call for.
class Game : private Playfield {
public:
    Game(const Rules& rules, const GameOptions& options);

    /// When something next happens without a key.
    [[nodiscard]] Duration nextDeadline() const;
    /// Makes all that is due up to and including \a time happen.
    void advanceTo(Duration time);

    void press(Action action);
    void release(Action action);
    /// Like a press of Left or Right that was made long enough ago to repeat now.
    void charge(Action direction);
    void apply(KeyChange key);
    void setHandling(const Handling& handling);
    using Playfield::receiveAttack;

    // Edits, in continuous time only.
    /// A piece that no longer fits appears afresh, and a lost game goes on.
    void setBoard(const Board& board);
    /// The first of \a pieces replaces the one in play.
    void setQueue(std::span<const PieceType> pieces);
    using Playfield::setHold;
    /// If its first piece has no room, the game is over and the piece waits.
    void arrange(const Arrangement& arrangement);
    void setLevel(int level);

    /// What has happened since the last call.
    using Playfield::takeEvents;

    using Playfield::arrangement, Playfield::board, Playfield::canHold, Playfield::chain, Playfield::fits,
        Playfield::garbage, Playfield::grading, Playfield::handling, Playfield::heldPiece, Playfield::isClearing,
        Playfield::isHeld, Playfield::isInDanger, Playfield::isOver, Playfield::knownPieces, Playfield::level,
        Playfield::levelAtEntry, Playfield::now, Playfield::piece, Playfield::previews, Playfield::queue,
        Playfield::rules, Playfield::stage, Playfield::tally;
    /// One of the two is null.
    [[nodiscard]] const ContinuousStepper* continuous() const { return std::get_if<ContinuousStepper>(&stepper_); }
    [[nodiscard]] const FrameStepper* frames() const { return std::get_if<FrameStepper>(&stepper_); }

private:
    using Stepper = std::variant<ContinuousStepper, FrameStepper>;

    static Stepper stepperFor(Playfield& field, const GameOptions& options);
    /// Calls \a change with the stepper and the field, and then does what that has made due at once.
    template <class Change>
    void step(Change change);
    void resumeAfterEdit();

    Stepper stepper_;
};

/// Each in its first rotation.
std::vector<Dealt> unturned(std::span<const PieceType> pieces);

} // namespace fangkuai
