#pragma once

#include "game/core/ContinuousStepper.h"
#include "game/core/FrameStepper.h"

namespace fangkuai {

struct KeyChange;

/// A game is one board in play: a copyable value that only time and keys change. It joins a Playfield, which others can
/// only read, to the stepper that its rules call for.
class Game : private Playfield {
public:
    Game(const Rules& rules, const GameOptions& options);

    /// Returns when something will next happen without a key, or `never`.
    [[nodiscard]] Duration nextDeadline() const;
    /// Carries out everything that is due up to and including \a time.
    void advanceTo(Duration time);

    void press(Action action);
    void release(Action action);
    /// Presses Left or Right as if the key had already been held long enough to repeat.
    void charge(Action direction);
    void apply(KeyChange key);
    void setHandling(const Handling& handling);
    using Playfield::receiveAttack, Playfield::receiveAttackAtOnce, Playfield::receiveRun;

    // The edits below work only under rules with continuous time.
    /// A piece that no longer fits spawns again, and a lost game continues.
    void setBoard(const Board& board);
    /// The first of \a pieces replaces the one in play.
    void setQueue(std::span<const PieceType> pieces);
    using Playfield::setHold;
    /// Sets the whole position. If its first piece has no room, the game is over and the piece stays in the queue.
    void setTurnStart(const TurnStart& start);
    void setLevel(int level);

    /// Returns what has happened since the last call.
    using Playfield::takeEvents;

    using Playfield::turnStart, Playfield::board, Playfield::canHold, Playfield::canMove, Playfield::chain,
        Playfield::fits, Playfield::garbage, Playfield::grading, Playfield::handling, Playfield::heldPiece,
        Playfield::isClearing, Playfield::isHeld, Playfield::isInDanger, Playfield::isOver, Playfield::knownPieces,
        Playfield::level, Playfield::levelAtEntry, Playfield::momentum, Playfield::now, Playfield::piece,
        Playfield::previews, Playfield::queue, Playfield::rules, Playfield::stage, Playfield::startLevel,
        Playfield::tally, Playfield::wasInDanger;
    /// Returns the time in which a piece now falls one row by itself. The rules must run in continuous time.
    [[nodiscard]] Duration rowTime() const { return continuous()->rowTime(*this); }
    /// A game has one of the two steppers, and the other function returns null.
    [[nodiscard]] const ContinuousStepper* continuous() const { return std::get_if<ContinuousStepper>(&stepper_); }
    [[nodiscard]] const FrameStepper* frames() const { return std::get_if<FrameStepper>(&stepper_); }

private:
    using Stepper = std::variant<ContinuousStepper, FrameStepper>;

    static Stepper stepperFor(Playfield& field, const GameOptions& options);
    /// Calls \a change with the stepper and the field, and then carries out whatever has become due.
    template <class Change>
    void step(Change change);
    void resumeAfterEdit();

    Stepper stepper_;
};

/// Returns \a pieces as a queue, each in its first rotation.
std::vector<Dealt> unturned(std::span<const PieceType> pieces);
/// Returns the types in \a queue, after that of the piece \a inPlay if there is one.
std::vector<PieceType> typesOf(std::span<const Dealt> queue, const std::optional<Piece>& inPlay = {});

} // namespace fangkuai
