#include "ai/bot/FramePilot.h"

#include "ai/moves/Trial.h"

#include <algorithm>
#include <utility>

namespace fangkuai::bot {

FramePilot::FramePilot(const Game& game, const Plan& plan, Duration beganAt)
    : plan_(plan),
      target_(game.rules().cells(plan.placement.piece)),
      piecesBefore_(game.tally().pieces),
      beganAt_(beganAt)
{
}

Step FramePilot::next(const Game& game, const Pace& pace)
{
    const FrameNumber frame = game.frames()->frame();
    // Giving up takes a frame, so that thinking again cannot go on for ever at one moment.
    const bool isDone =
        game.isOver() || game.tally().pieces != piecesBefore_ || (!route_ && lookedAt_ && lookedAt_ != frame);
    if (!isDone && lookedAt_ != frame)
        look(game, pace);

    const KeySet wanted = isDone || !route_ ? KeySet() : keys_;
    for (const Action action : allActions) {
        if (game.isHeld(action) && !wanted.has(action))
            return KeyChange{KeyChange::Kind::Release, action};
    }
    for (const Action action : allActions) {
        if (!game.isHeld(action) && wanted.has(action)) {
            lastPress_ = frame + 1;
            return KeyChange{KeyChange::Kind::Press, action};
        }
    }
    return isDone ? Step(Done{}) : Wait{game.nextDeadline()};
}

void FramePilot::look(const Game& game, const Pace& pace)
{
    const FrameTiming& timing = *game.rules().frames();
    Position position = *Position::of(game, pace.hands);
    Flight& flight = *position.flight;
    flight.nextPress =
        lastPress_ ? *lastPress_ + pace.hands.framesPerPress : timing.frameAt(beganAt_) + pace.hands.reactionFrames;
    lookedAt_ = flight.frame;

    if (!route_ || catchUp(flight)) {
        std::optional<FrameNumber> lock = route_ ? lockFrame(position, *route_) : std::nullopt;
        if (!lock) {
            route_ = findFrameRoute(position, plan_);
            if (!route_)
                return;
            lock = lockFrame(position, *route_);
        }
        locksAt_ = lock.value_or(flight.frame);
    }
    if (flight.hasEntered() && flight.frame + 1 >= flight.nextPress && !flight.heldKeys.has(Action::Down))
        trySoftDrop(position, timing.frameAt(beganAt_ + pace.pieceTime));
    keys_ = !route_->empty() && route_->front().from == flight.frame + 1 ? route_->front().keys : flight.heldKeys;
}

bool FramePilot::catchUp(const Flight& flight)
{
    FrameRoute& route = *route_;
    const auto isPast = [&] { return !route.empty() && route.front().from <= flight.frame; };
    if (!isPast())
        return false;
    if (route.front().keys == flight.heldKeys)
        route.erase(route.begin());
    if (isPast()) {
        // All of it, so that the presses stay as far apart.
        const FrameNumber lateness = flight.frame + 1 - route.front().from;
        for (Grip& grip : route)
            grip.from += lateness;
    }
    return true;
}

std::optional<FrameNumber> FramePilot::lockFrame(const Position& position, const FrameRoute& route) const
{
    Trial trial(position);
    for (auto grip = route.begin(); !trial.isOver();) {
        const bool changes = grip != route.end() && grip->from == trial.flight().frame + 1;
        trial.step(changes ? (grip++)->keys : trial.flight().heldKeys);
    }
    return trial.hasLockedOn(target_) ? std::optional(trial.flight().frame) : std::nullopt;
}

void FramePilot::trySoftDrop(const Position& position, FrameNumber lockDue)
{
    const Flight& flight = *position.flight;
    const Rules& rules = *position.rules;
    if (rules.cells(rules.landed(position.board, position.piece)) != target_) {
        if (flight.frame >= lockDue)
            trySoftDropBeforeTuck(position);
        return;
    }
    FrameRoute drop{{flight.frame + 1, KeySet(Action::Down)}};
    const std::optional<FrameNumber> lock = lockFrame(position, drop);
    if (lock && *lock >= lockDue && *lock + flight.hands.framesPerPress <= locksAt_) {
        route_ = std::move(drop);
        locksAt_ = *lock;
    }
}

/// Under slow gravity, a move at the foot of the stack would be many seconds away.
void FramePilot::trySoftDropBeforeTuck(const Position& position)
{
    constexpr FrameNumber worthSaving = 60;
    const FrameNumber frame = position.flight->frame;
    const bool isBusy = !route_->empty() && route_->front().from < frame + worthSaving;
    if (isBusy || locksAt_ < frame + 2 * worthSaving || std::exchange(tuckTriedFrom_, position.piece) == position.piece)
        return;

    // Two rows short, as Down locks a piece that lands.
    const int stopRow = position.rules->landed(position.board, position.piece).origin.y + 2;
    Trial trial(position);
    while (!trial.isOver() && trial.piece().origin.y > stopRow)
        trial.step(KeySet(Action::Down));
    if (trial.isOver() || trial.flight().frame == frame)
        return;
    std::optional<FrameRoute> route = findFrameRoute(trial.position(), plan_);
    if (!route)
        return;
    route->insert(route->begin(), {frame + 1, KeySet(Action::Down)});
    if (const std::optional<FrameNumber> lock = lockFrame(position, *route); lock && *lock + worthSaving <= locksAt_) {
        route_ = std::move(route);
        locksAt_ = *lock;
    }
}

} // namespace fangkuai::bot
