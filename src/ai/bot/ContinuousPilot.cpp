#include "ai/bot/ContinuousPilot.h"

#include <algorithm>
#include <cstdlib>

namespace fangkuai::bot {
namespace {

/// How late the pilot may be woken without spoiling the plan.
constexpr Millis slack{40};

/// How late it may be woken at the end of a slide, which the game's own timer announces.
constexpr Millis slackInSlide{10};

bool isFalling(const Game& game)
{
    return game.canMove(oneDown);
}

bool isSlide(const RouteStep& step)
{
    return step.key.isHeld && isDirection(step.key.action);
}

/// Returns the keys of \a route except Down, whose work gravity may do.
std::vector<KeyUse> steeringOf(const Route& route)
{
    std::vector<KeyUse> keys = keysOf(route);
    std::erase_if(keys, [](KeyUse key) { return key.action == Action::Down; });
    return keys;
}

/// Returns the default handling, whose slides the eye can follow, or a quick one if there is no time for that.
Handling handlingFor(const Game& game, const Pace& pace)
{
    constexpr Millis leisurelyPiece{500};
    constexpr Millis leisurelyRow{100};
    constexpr Handling quick{.das = Millis(33), .arr = Millis::zero()};
    const bool hasTime = pace.pieceTime >= leisurelyPiece && game.rowTime() >= leisurelyRow;
    return hasTime ? Handling() : quick;
}

} // namespace

ContinuousPilot::ContinuousPilot(const Game& game, const Plan& plan, Duration appearedAt)
    : plan_(plan),
      piecesBefore_(game.tally().pieces),
      board_(game.board()),
      appearedAt_(appearedAt),
      lastKeyAt_(appearedAt),
      sides_(game.rules().scoring.judgesFinesse ? Sides::TappedOrHeld : Sides::Tapped)
{
}

PilotAction ContinuousPilot::next(const Game& game, const Pace& pace)
{
    // A key may also be released from outside, as when the game releases all keys.
    const bool isLetGo = descent_ == Descent::Holding && !game.isHeld(Action::Down);
    if (descent_ != Descent::None && (isLetGo || !(isSameTurn(game) && isFalling(game)))) {
        descent_ = Descent::None;
        lastKeyAt_ = game.now();
    }
    if (slide_ && !(isSameTurn(game) && game.isHeld(*slide_) && game.canMove(offsetOf(*slide_)))) {
        slide_.reset();
        lastKeyAt_ = game.now();
    }
    if (descent_ == Descent::Holding || slide_)
        return Wait{game.nextDeadline()};
    for (const Action action : allActions) {
        if (game.isHeld(action))
            return KeyChange{KeyChange::Kind::Release, action};
    }
    if (descent_ == Descent::Tapping)
        return KeyChange{KeyChange::Kind::Press, Action::Down};
    if (!isSameTurn(game))
        return Done{};

    if (const Handling handling = handlingFor(game, pace); sides_ != Sides::Tapped && game.handling() != handling)
        return handling;
    if (!isOnRoute(game) && !reroute(game))
        return Done{};
    if (route_.empty()) // In rules without a hard drop, only gravity locks the piece.
        return Wait{game.nextDeadline()};
    if (const Duration due = nextKeyTime(game, pace);
        game.now() < due && canWait(game, due + slack + timeToSlide(game)))
        return Wait{due};
    if (isSlide(route_.front()) && !canSlide(game)) {
        sides_ = Sides::Tapped;
        if (!reroute(game))
            return Done{};
    }
    return beginMove(game, pace);
}

bool ContinuousPilot::isSameTurn(const Game& game) const
{
    return game.piece() && game.tally().pieces == piecesBefore_ && game.board() == board_;
}

bool ContinuousPilot::isOnRoute(const Game& game) const
{
    return game.piece() == expected_;
}

std::optional<Route> ContinuousPilot::routeIn(const Game& game) const
{
    const Position position = *Position::of(game);
    std::optional<Route> route = findRoute(position, plan_, sides_);
    // Slides use up more of the lock move limit, so taps may succeed where they fail.
    return route || sides_ == Sides::Tapped ? route : findRoute(position, plan_);
}

bool ContinuousPilot::reroute(const Game& game)
{
    std::optional<Route> route = routeIn(game);
    if (!route)
        return false;
    route_ = std::move(*route);
    expected_ = game.piece();
    return true;
}

/// Returns how long the slides in the rest of the route will take.
Duration ContinuousPilot::timeToSlide(const Game& game) const
{
    Duration time{};
    int column = game.piece()->origin.x;
    for (const RouteStep& step : route_) {
        if (isSlide(step))
            time += game.handling().das + game.handling().arr * (std::abs(step.result.origin.x - column) - 2);
        column = step.result.origin.x;
    }
    return time;
}

Duration ContinuousPilot::nextKeyTime(const Game& game, const Pace& pace) const
{
    constexpr int mostKeysInPieceTime = 12;
    const Duration evenShare = (appearedAt_ + pace.pieceTime - timeToSlide(game) - lastKeyAt_) / std::ssize(route_);
    const Duration shortest = pace.patient ? pace.pieceTime / mostKeysInPieceTime : Millis::zero();
    return std::chrono::floor<Millis>(lastKeyAt_ + std::max(evenShare, shortest));
}

/// Whether the same keys will still do at every moment up to \a until. It tries that on a copy of the game.
bool ContinuousPilot::canWait(Game game, Duration until) const
{
    while (game.nextDeadline() <= until) {
        game.advanceTo(game.nextDeadline());
        // From the top of the stack, a slide's first step may drop the piece into a dip.
        if (!isFalling(game) && std::ranges::any_of(route_, isSlide))
            return false;
        const std::optional<Route> route = isSameTurn(game) ? routeIn(game) : std::nullopt;
        if (!route || route->size() > route_.size() || steeringOf(*route) != steeringOf(route_))
            return false;
    }
    return true;
}

/// Whether the next slide leaves the plan one move nearer. It tries that on a copy of the game.
bool ContinuousPilot::canSlide(Game game) const
{
    const Action side = route_.front().key.action;
    game.press(side);
    while (isSameTurn(game) && game.canMove(offsetOf(side)))
        game.advanceTo(game.nextDeadline());
    game.advanceTo(game.now() + slackInSlide);
    const std::optional<Route> route = isSameTurn(game) ? routeIn(game) : std::nullopt;
    return route && route->size() < route_.size();
}

bool ContinuousPilot::shouldHoldDown(Game game, const Pace& pace) const
{
    // Without a lock delay, the piece may lock the moment it lands.
    if (!game.rules().lockDelay && !route_.empty())
        return false;
    if (pace.patient)
        return true;
    game.press(Action::Down);
    game.advanceTo(appearedAt_ + pace.pieceTime);
    return !isSameTurn(game) || !isFalling(game);
}

KeyChange ContinuousPilot::beginMove(const Game& game, const Pace& pace)
{
    const RouteStep step = route_.front();
    route_.erase(route_.begin());
    expected_ = step.result;
    lastKeyAt_ = game.now();
    if (step.key.action == Action::Hold)
        plan_.useHold = false;
    if (isSlide(step))
        slide_ = step.key.action;
    else if (step.key.isHeld)
        descent_ = shouldHoldDown(game, pace) ? Descent::Holding : Descent::Tapping;
    return {KeyChange::Kind::Press, step.key.action};
}

} // namespace fangkuai::bot
