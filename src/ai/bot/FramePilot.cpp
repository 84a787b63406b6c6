#include "ai/bot/FramePilot.h"

#include "ai/moves/FrameSimulation.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace fangkuai::bot {
namespace {

/// Plays the \a route until the piece locks, or the frame \a last has run.
FrameSimulation simulated(const Position& position, const FrameRoute& route,
                          FrameNumber last = std::numeric_limits<FrameNumber>::max())
{
    FrameSimulation simulation(position);
    for (auto keyHold = route.begin(); !simulation.isOver() && simulation.frameState().frame < last;) {
        const bool changes = keyHold != route.end() && keyHold->from == simulation.frameState().frame + 1;
        simulation.step(changes ? (keyHold++)->keys : simulation.frameState().heldKeys);
    }
    return simulation;
}

} // namespace

FramePilot::FramePilot(const Game& game, const Plan& plan, Duration beganAt)
    : plan_(plan),
      target_(game.rules().cells(plan.placement.piece)),
      piecesBefore_(game.tally().pieces),
      beganAt_(beganAt)
{
}

PilotAction FramePilot::next(const Game& game, const Pace& pace)
{
    const FrameNumber frame = game.frames()->frame();
    // Giving up takes a frame, so that thinking again cannot go on for ever at one moment.
    const bool isDone =
        game.isOver() || game.tally().pieces != piecesBefore_ || (!route_ && lookedAt_ && lookedAt_ != frame);
    if (!isDone && lookedAt_ != frame) {
        look(game, pace);
        if (blindUntil_ && route_ && game.piece() && !std::exchange(hasAsked_, true)) {
            if (std::optional<Position> position = positionAfterReaction(game, pace))
                return Reconsider{std::move(*position)};
        }
    }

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
    return isDone ? PilotAction(Done{}) : Wait{game.nextDeadline()};
}

Position FramePilot::positionIn(const Game& game, const Pace& pace) const
{
    Position position = *Position::of(game, pace.keySpeed);
    FrameNumber& nextPress = position.frameState->nextPress;
    if (lastPress_)
        nextPress = *lastPress_ + pace.keySpeed.framesPerPress;
    else if (blindUntil_)
        nextPress = *blindUntil_ - pace.keySpeed.reactionFrames + 1;
    else
        nextPress = game.rules().frames()->frameAt(beganAt_) + pace.keySpeed.reactionFrames;
    return position;
}

std::optional<Position> FramePilot::positionAfterReaction(const Game& game, const Pace& pace) const
{
    const Position position = positionIn(game, pace);
    const FrameSimulation simulation = simulated(position, *route_, *blindUntil_);
    return simulation.isOver() ? std::nullopt : std::optional(simulation.position());
}

void FramePilot::look(const Game& game, const Pace& pace)
{
    if (!lookedAt_ && pace.keySpeed.isPractised && !game.piece())
        blindUntil_ = game.frames()->frame() + game.frames()->framesToEntry() + pace.keySpeed.reactionFrames;
    const FrameTiming& timing = *game.rules().frames();
    const Position position = positionIn(game, pace);
    const FrameState& frameState = *position.frameState;
    lookedAt_ = frameState.frame;

    if (adjusted_ && frameState.frame >= blindUntil_) {
        // An answer that came too late to follow is dropped, and the first plan goes on.
        if (std::optional<FrameRoute> route = findFrameRoute(position, *adjusted_)) {
            plan_ = *adjusted_;
            target_ = game.rules().cells(plan_.placement.piece);
            route_ = std::move(route);
            locksAt_ = lockFrame(position, *route_).value_or(frameState.frame);
        }
        adjusted_.reset();
    }
    if (!route_ || catchUp(frameState)) {
        std::optional<FrameNumber> lock = route_ ? lockFrame(position, *route_) : std::nullopt;
        if (!lock) {
            route_ = findFrameRoute(position, plan_);
            if (!route_)
                return;
            lock = lockFrame(position, *route_);
        }
        locksAt_ = lock.value_or(frameState.frame);
    }
    if (frameState.hasEntered() && frameState.frame + 1 >= frameState.nextPress && frameState.frame >= blindUntil_
        && !frameState.heldKeys.has(Action::Down))
        trySoftDrop(position, timing.frameAt(beganAt_ + pace.pieceTime));
    keys_ =
        !route_->empty() && route_->front().from == frameState.frame + 1 ? route_->front().keys : frameState.heldKeys;
}

bool FramePilot::catchUp(const FrameState& frameState)
{
    FrameRoute& route = *route_;
    const auto isPast = [&] { return !route.empty() && route.front().from <= frameState.frame; };
    if (!isPast())
        return false;
    if (route.front().keys == frameState.heldKeys)
        route.erase(route.begin());
    if (isPast()) {
        // The whole route is put off, so that its presses stay as far apart.
        const FrameNumber lateness = frameState.frame + 1 - route.front().from;
        for (KeyHold& keyHold : route)
            keyHold.from += lateness;
    }
    return true;
}

std::optional<FrameNumber> FramePilot::lockFrame(const Position& position, const FrameRoute& route) const
{
    const FrameSimulation simulation = simulated(position, route);
    return simulation.hasLockedOn(target_) ? std::optional(simulation.frameState().frame) : std::nullopt;
}

void FramePilot::trySoftDrop(const Position& position, FrameNumber lockDue)
{
    const FrameState& frameState = *position.frameState;
    const Rules& rules = *position.rules;
    if (rules.cells(rules.landed(position.board, position.piece)) != target_) {
        if (frameState.frame >= lockDue)
            trySoftDropBeforeTuck(position);
        return;
    }
    FrameRoute drop{{frameState.frame + 1, KeySet(Action::Down)}};
    const std::optional<FrameNumber> lock = lockFrame(position, drop);
    if (lock && *lock >= lockDue && *lock + frameState.keySpeed.framesPerPress <= locksAt_) {
        route_ = std::move(drop);
        locksAt_ = *lock;
    }
}

/// Soft-drops part of the way. Under slow gravity, a move at the foot of the stack would be many seconds away.
void FramePilot::trySoftDropBeforeTuck(const Position& position)
{
    constexpr FrameNumber worthSaving = 60;
    const FrameNumber frame = position.frameState->frame;
    const bool isBusy = !route_->empty() && route_->front().from < frame + worthSaving;
    if (isBusy || locksAt_ < frame + 2 * worthSaving || std::exchange(tuckTriedFrom_, position.piece) == position.piece)
        return;

    // It stops two rows short, because Down locks a piece that lands.
    const int stopRow = position.rules->landed(position.board, position.piece).origin.y + 2;
    FrameSimulation simulation(position);
    while (!simulation.isOver() && simulation.piece().origin.y > stopRow)
        simulation.step(KeySet(Action::Down));
    if (simulation.isOver() || simulation.frameState().frame == frame)
        return;
    std::optional<FrameRoute> route = findFrameRoute(simulation.position(), plan_);
    if (!route)
        return;
    route->insert(route->begin(), {frame + 1, KeySet(Action::Down)});
    if (const std::optional<FrameNumber> lock = lockFrame(position, *route); lock && *lock + worthSaving <= locksAt_) {
        route_ = std::move(route);
        locksAt_ = *lock;
    }
}

} // namespace fangkuai::bot
