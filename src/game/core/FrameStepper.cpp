#include "game/core/FrameStepper.h"

namespace fangkuai {

template <class SomeMotion>
void FrameStepper::runFrame(Playfield& field, SomeMotion& motion)
{
    const auto context = [&field] { return MotionContext{field.rules(), field.board(), field.level()}; };
    if (frame_ < next_.entry) {
        motion.wait(keys_, framesToEntry());
        if (frame_ == next_.rowRemoval)
            field.settle();
    } else if (!field.piece()) {
        const PieceType type = field.deal().type; // Dealing may raise the level, so it comes before context().
        field.put(motion.enter(context(), type, keys_, frame_ == 0));
    } else {
        Piece piece = *field.piece();
        const FrameMoves moves = motion.move(context(), piece, keys_);
        field.put(piece);
        if (moves.shifted)
            field.report(Event::Kind::Shifted);
        if (moves.turned)
            field.report(Event::Kind::Turned);
        if (moves.locks)
            next_ = SomeMotion::after(frame_, piece, field.lock({.softDropCount = motion.softDropCount()}));
    }
}

FrameStepper::FrameStepper(Playfield& field) : motion_(field.rules().frames()->motion)
{
    if (!field.piece())
        std::visit([&](auto& motion) { runFrame(field, motion); }, motion_);
}

Duration FrameStepper::nextDeadline(const Playfield& field) const
{
    return field.isOver() ? never : field.rules().frames()->timeOf(frame_ + 1);
}

void FrameStepper::advanceTo(Playfield& field, Duration time)
{
    for (Duration due = nextDeadline(field); due <= time && due != never; due = nextDeadline(field)) {
        field.setNow(due);
        ++frame_;
        takeKeys();
        std::visit([&](auto& motion) { runFrame(field, motion); }, motion_);
    }
    field.setNow(std::max(field.now(), time));
}

void FrameStepper::takeKeys()
{
    KeySet held = keys_.held;
    for (const Action action : allActions) {
        if (int& waiting = waitingChanges_[indexOf(action)]; waiting > 0) {
            --waiting;
            held.toggle(action);
        }
    }
    keys_ = keys_.next(held);
}

} // namespace fangkuai
