#include "ai/exercises/Attempt.h"

namespace fangkuai::exercises {

Attempt::Attempt(Exercise exercise)
    : exercise_(std::move(exercise)),
      progress_(TaskProgress::of(exercise_.start.board)),
      supply_{exercise_.start.queue, exercise_.start.heldPiece}
{
}

void Attempt::note(const Lock& lock)
{
    if (isOver())
        return;
    played_.push_back({lock.piece, lock.clear.spin});
    progress_ = progress_.after(exercise_.tasks, played_.back());
    supply_ = supply_.after(lock.piece.type).value();
    if (fault())
        return;
    if (exercise_.asksFinesse && lock.finesseFault)
        progress_.fault = Fault::ExtraKeys;
    else if (supply_.size() == 0)
        fail(Fault::OutOfPieces);
}

Attempt Attempt::takenBackTo(int pieces) const
{
    Attempt earlier(exercise_);
    for (const Placement& placement : std::span(played_).first(pieces))
        earlier.note({.piece = placement.piece, .clear = {.spin = placement.spin}});
    return earlier;
}

const Task& Attempt::taskAtHand() const
{
    return exercise_.tasks[std::min(progress_.task, exercise_.tasks.size() - 1)];
}

std::vector<tasks::Build::Outline> Attempt::openOutlines() const
{
    const auto* build = std::get_if<tasks::Build>(&taskAtHand());
    if (build == nullptr || progress_.hasDone(exercise_.tasks))
        return {};
    return progress_.openOutlines(*build);
}

void Attempt::fail(Fault fault)
{
    if (!isOver())
        progress_.fault = fault;
}

} // namespace fangkuai::exercises
