#include "ai/exercises/Attempt.h"

#include <algorithm>
#include <tuple>

namespace fangkuai::exercises {

Attempt::Attempt(Exercise exercise)
    : exercise_(std::move(exercise)),
      progressByWay_(exercise_.wayCount(), TaskProgress::of(exercise_.start.board)),
      supply_{exercise_.start.queue, exercise_.start.heldPiece}
{
}

void Attempt::note(const Lock& lock)
{
    if (isOver())
        return;
    played_.push_back({lock.piece, lock.clear.spin});
    const std::vector<std::size_t> ways = openWays();
    for (const std::size_t way : ways)
        progressByWay_[way] = progressOf(way).after(exercise_.tasksOf(way), played_.back());
    // Among faults, one of a piece in its outline tells best what the player meant.
    way_ = std::ranges::min(ways, {}, [this](std::size_t way) {
        const TaskProgress& progress = progressOf(way);
        return std::tuple(progress.fault.has_value(), progress.fault == Fault::OffOutline,
                          !progress.hasDone(exercise_.tasksOf(way)));
    });
    supply_ = supply_.after(lock.piece.type).value();
    if (fault())
        return;
    if (exercise_.asksFinesse && lock.finesseFault)
        progressByWay_[way_].fault = Fault::ExtraKeys;
    else if (supply_.size() == 0)
        fail(Fault::OutOfPieces);
}

std::vector<std::size_t> Attempt::openWays() const
{
    std::vector<std::size_t> ways;
    for (std::size_t way = 0; way < progressByWay_.size(); ++way) {
        if (!progressOf(way).fault)
            ways.insert(way == way_ ? ways.begin() : ways.end(), way);
    }
    return ways;
}

void Attempt::follow(std::size_t way)
{
    if (!isOver())
        way_ = way;
}

template <class Wanted>
std::optional<std::size_t> Attempt::wayAtStartOf() const
{
    if (isOver())
        return std::nullopt;
    for (const std::size_t way : openWays()) {
        const TaskProgress& progress = progressOf(way);
        if (progress.piecesPlaced == 0 && std::holds_alternative<Wanted>(exercise_.tasksOf(way)[progress.task]))
            return way;
    }
    return std::nullopt;
}

bool Attempt::offersBailOut() const
{
    return exercise_.allowsBailOut && (wayAtStartOf<tasks::PerfectClear>() || wayAtStartOf<tasks::BailOut>());
}

bool Attempt::mustBailOut() const
{
    return wayAtStartOf<tasks::BailOut>() && !wayAtStartOf<tasks::PerfectClear>();
}

void Attempt::bailOut()
{
    if (!mustBailOut()) {
        fail(Fault::NeedlessBailOut);
        return;
    }
    way_ = wayAtStartOf<tasks::BailOut>().value();
    ++progressByWay_[way_].task;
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
    return tasks()[std::min(progress().task, tasks().size() - 1)];
}

std::vector<tasks::Build::Outline> Attempt::openOutlines() const
{
    const auto* build = std::get_if<tasks::Build>(&taskAtHand());
    if (build == nullptr || progress().hasDone(tasks()))
        return {};
    return progress().openOutlines(*build);
}

void Attempt::fail(Fault fault)
{
    if (!isOver())
        progressByWay_[way_].fault = fault;
}

} // namespace fangkuai::exercises
