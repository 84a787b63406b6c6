#include "bot/ContinuousPilot.h"

#include <algorithm>

namespace fangkuai::bot {
namespace {

/// How late a wake may come without spoiling the plan.
constexpr Millis slack{40};

bool isFalling(const Game& game)
{
    return game.piece() && game.board().fits(game.rules().cells(game.piece()->moved(oneDown)));
}

} // namespace

ContinuousPilot::ContinuousPilot(const Game& game, const Plan& plan, Duration appearedAt)
    : plan_(plan),
      piecesBefore_(game.tally().pieces),
      board_(game.board()),
      appearedAt_(appearedAt),
      lastKeyAt_(appearedAt)
{
}

Step ContinuousPilot::next(const Game& game, const Pace& pace)
{
    if (descent_ != Descent::None && !(isSameTurn(game) && isFalling(game))) {
        descent_ = Descent::None;
        lastKeyAt_ = game.now();
    }
    if (descent_ == Descent::Holding)
        return Wait{game.nextDeadline()};
    for (const Action action : allActions) {
        if (game.isHeld(action))
            return KeyChange{KeyChange::Kind::Release, action};
    }
    if (descent_ == Descent::Tapping)
        return KeyChange{KeyChange::Kind::Press, Action::Down};
    if (!isSameTurn(game))
        return Done{};

    if (!isOnRoute(game)) {
        std::optional<Route> route = findRoute(*Position::of(game), plan_);
        if (!route)
            return Done{};
        route_ = std::move(*route);
        expected_ = game.piece();
    }
    if (route_.empty()) // Without a drop, only gravity locks.
        return Wait{game.nextDeadline()};
    if (const Duration due = nextKeyTime(pace); game.now() < due && canWait(game, due + slack))
        return Wait{due};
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

Duration ContinuousPilot::nextKeyTime(const Pace& pace) const
{
    constexpr int mostKeysInPieceTime = 12;
    const Duration evenShare = (appearedAt_ + pace.pieceTime - lastKeyAt_) / std::ssize(route_);
    const Duration shortest = pace.patient ? pace.pieceTime / mostKeysInPieceTime : Millis::zero();
    return std::chrono::floor<Millis>(lastKeyAt_ + std::max(evenShare, shortest));
}

/// Tries it on a copy of the game: the plan must be no further away afterwards.
bool ContinuousPilot::canWait(Game game, Duration until) const
{
    game.advanceTo(until);
    if (!isSameTurn(game))
        return false;
    if (isOnRoute(game))
        return true;
    const std::optional<Route> route = findRoute(*Position::of(game), plan_);
    return route && route->size() <= route_.size();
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
    const Move move = route_.front();
    route_.erase(route_.begin());
    expected_ = move.result;
    lastKeyAt_ = game.now();
    if (move.action == Action::Hold)
        plan_.useHold = false;
    if (move.allTheWay)
        descent_ = shouldHoldDown(game, pace) ? Descent::Holding : Descent::Tapping;
    return {KeyChange::Kind::Press, move.action};
}

} // namespace fangkuai::bot
