#include "game/core/Match.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

constexpr Millis pauseBeforeRound{1000};

/// From revision 2 on, the pause is long enough to read how the two sides compare.
Millis pauseAfterRound(const Setup& setup)
{
    return Millis(setup.revision == 1 ? 2000 : 4000);
}

GameOptions optionsFor(const Setup& setup, Seat seat)
{
    const auto* dig = std::get_if<goals::DigRows>(&setup.goal);
    return {
        .seed = setup.seed,
        .handling = setup.seating[seat].handling,
        .level = setup.level,
        .speedsUp = setup.speedsUp || setup.levelRises(),
        .interval = setup.interval,
        .digRows = dig != nullptr ? dig->rows : 0,
        .holeMoves = setup.feed.holeMoves,
        .board = setup.start.board,
        .queue = unturned(setup.start.queue),
        .queueEnds = std::holds_alternative<goals::PlayQueue>(setup.goal),
        .heldPiece = setup.start.heldPiece,
        .scale = setup.handicap ? setup.handicap->scaleOf(seat) : AttackScale(),
        .momentum = setup.momentum,
    };
}

/// Deals \a position with a copy of the dealer of \a game, so that the bags which follow have not been seen yet.
TurnStart turnStartOf(const StartingPosition& position, const Game& game)
{
    TurnStart start{position.board, game.turnStart().dealer, position.heldPiece, game.garbage().holes()};
    start.dealer.replaceQueue(unturned(position.queue));
    return start;
}

} // namespace

Match::Match(const Setup& setup) : setup_(setup), beganRanked_(setup.isRanked()), linked_(setup.linked)
{
    for (const Seat seat : seats())
        games_.emplace_back(*setup_.rules, optionsFor(setup, seat));
    feeder_.start(setup_, games_.front());
    splitsSkipped_ = splitsPassed();
    if (info().allowsEdits)
        retryPosition_ = std::make_shared<TurnStart>(game().turnStart());
}

Match Match::forecast() const
{
    Match copy = *this;
    copy.isForecast_ = true;
    return copy;
}

Match Match::seenFrom(Seat seat) const
{
    Match copy = *this;
    copy.setup_.seating.viewpoint = seat;
    return copy;
}

std::span<const Seat> Match::runningSeats() const
{
    return isForecast_ ? seats().subspan(indexOf(viewpoint()), 1) : seats();
}

Duration Match::timeLimit() const
{
    const auto* timed = std::get_if<goals::PlayFor>(&setup_.goal);
    return timed != nullptr ? std::min<Duration>(timed->time, longest) : longest;
}

Duration Match::nextDeadline() const
{
    if (isOver())
        return never;
    Duration next = std::min({timeLimit(), nextRoundAt_, feeder_.nextDeadline()});
    if (!isBetweenRounds()) {
        for (const Seat seat : runningSeats())
            next = std::min(next, game(seat).nextDeadline());
    }
    return next;
}

void Match::advanceTo(Duration time)
{
    while (!isOver() && now_ < time) {
        now_ = std::min(time, nextDeadline());
        if (now_ == nextRoundAt_)
            startNextRound();
        if (!isBetweenRounds()) {
            for (const Seat seat : runningSeats())
                games_[indexOf(seat)].advanceTo(now_);
        }
        exchangeAndJudge();
    }
}

void Match::apply(Seat seat, const Command& command)
{
    if (isOver() || indexOf(seat) >= games_.size())
        return;
    Game& game = games_[indexOf(seat)];
    const bool editable = info().allowsEdits;
    std::visit(Overloaded{
                   [&](KeyChange key) {
                       if (!isBetweenRounds())
                           game.apply(key);
                   },
                   [&](const Handling& handling) { game.setHandling(handling); },
                   [&](Unrank) { isAssisted_ = true; },
                   [&](TakeOver) { takeOver(); },
                   [&](Resign) {
                       if (info().canBeEnded() || linked_)
                           outcome_ = Outcome::Resigned;
                   },
                   [&](Receive arrival) { receive(seat, arrival); },
                   [&](Unlink) { unlink(); },
                   [&](SetLevel change) {
                       if (editable && info().levels.contains(change.level))
                           game.setLevel(change.level);
                   },
                   [&](SendGarbage) {
                       if (editable)
                           GarbageFeeder::sendNow(setup_, game);
                   },
                   [&](const auto& /*anyEdit*/) {
                       if (editable)
                           edit(game, command);
                   },
               },
               command);
    exchangeAndJudge();
}

void Match::receive(Seat seat, Receive arrival)
{
    std::vector<AttackInFlight>& attacks = inFlight_[indexOf(seat)];
    if (arrival.round != round_ || attacks.empty() || attacks.front().rows != arrival.rows)
        return;
    games_[indexOf(seat)].receiveAttack(arrival.rows);
    attacks.erase(attacks.begin());
}

void Match::unlink()
{
    linked_ = false;
    for (const Seat seat : seats()) {
        for (const AttackInFlight& attack : std::exchange(inFlight_[indexOf(seat)], {}))
            games_[indexOf(seat)].receiveAttack(attack.rows);
    }
}

void Match::takeOver()
{
    isAssisted_ = true;
    takenOverAt_ = now_;
    for (const Seat seat : seats())
        beforeTakeOver_[indexOf(seat)] = totalsInMatch(seat);
}

void Match::edit(Game& game, const Command& command)
{
    const auto restartFrom = [&](const TurnStart& start) {
        game.setTurnStart(start);
        feeder_.start(setup_, game);
    };
    if (const auto* board = std::get_if<SetBoard>(&command)) {
        game.setBoard(Board(board->cells));
    } else if (const auto* queue = std::get_if<SetQueue>(&command)) {
        game.setQueue(queue->pieces);
    } else if (const auto* hold = std::get_if<SetHold>(&command)) {
        game.setHold(hold->piece);
    } else if (const auto* whole = std::get_if<SetPosition>(&command)) {
        restartFrom(turnStartOf(whole->position(), game));
    } else if (std::get<Retry>(command).pieces == Retry::Pieces::NewBag) {
        restartFrom(turnStartOf({retryPosition_->board, {}, retryPosition_->heldPiece}, game));
    } else {
        restartFrom(*retryPosition_);
        return;
    }
    retryPosition_ = std::make_shared<TurnStart>(game.turnStart());
}

Events Match::takeEvents()
{
    return std::exchange(events_, {});
}

std::optional<Seat> Match::winner() const
{
    if (outcome_ == Outcome::Completed)
        return Seat::First;
    return outcome_ == Outcome::Lost && seats().size() > 1 ? std::optional(Seat::Second) : std::nullopt;
}

Progress Match::progress() const
{
    return progressToward(setup_.goal, *this);
}

SeatTotals Match::totalsInRound(Seat seat) const
{
    return totalsInMatch(seat) - inEarlierRounds_[indexOf(seat)];
}

SeatTotals Match::totalsInMatch(Seat seat) const
{
    const Tally& tally = game(seat).tally();
    const Duration inRound = std::max(std::min(now_, roundEndedAt_) - roundBeganAt_, Duration::zero());
    return {tally.attack, tally.pieces, tally.lines, inEarlierRounds_[indexOf(seat)].time + inRound};
}

SeatTotals Match::ownTotals() const
{
    return seating().isLocal(viewpoint()) ? totalsInMatch(viewpoint()) - beforeTakeOver_[indexOf(viewpoint())]
                                          : SeatTotals();
}

int Match::splitsPassed() const
{
    // Another kind of goal counts in other units.
    const bool hasSplits = info().splitEvery > 0 && setup_.goal.index() == info().variants.front().goal.index();
    return hasSplits ? progress().done / info().splitEvery : 0;
}

void Match::startNextRound()
{
    inEarlierRounds_ = {totalsInMatch(Seat::First), totalsInMatch(Seat::Second)};
    roundBeganAt_ = now_ + pauseBeforeRound;
    roundEndedAt_ = nextRoundAt_ = never;
    ++round_;
    for (const Seat seat : seats()) {
        GameOptions options = optionsFor(setup_, seat);
        options.seed = scramble(setup_.seed + round_);
        options.handling = game(seat).handling();
        options.startsAt = roundBeganAt_;
        options.tally = game(seat).tally();
        games_[indexOf(seat)] = Game(*setup_.rules, options);
    }
}

void Match::pass(Seat from, const Lock& lock)
{
    if (games_.size() == 1) {
        feeder_.answer(setup_, lock, games_.front());
        return;
    }
    for (const int part : lock.sent) {
        const int rows = std::min(part, largestAttack);
        if (rows > 0 && linked_)
            inFlight_[indexOf(opposite(from))].push_back({rows, now_});
        else if (rows > 0)
            games_[indexOf(opposite(from))].receiveAttack(rows);
    }
}

void Match::exchangeAndJudge()
{
    const bool solo = games_.size() == 1;
    for (const Seat seat : seats()) {
        for (Event& event : games_[indexOf(seat)].takeEvents()) {
            event.seat = seat;
            if (event.kind == Event::Kind::Locked)
                pass(seat, event.lock);
            events_.push_back(event);
        }
    }
    if (solo)
        feeder_.sendDue(setup_, games_.front());
    else if (!isForecast_ && !isBetweenRounds())
        judgeRound();
    if (splitsPassed() > splitsSkipped_ + std::ssize(splits_))
        splits_.push_back(now_);

    if (!isOver())
        outcome_ = outcomeUnder(setup_.goal, *this);
    if (!isOver() && now_ >= longest)
        outcome_ = Outcome::Lost;
}

void Match::judgeRound()
{
    if (std::ranges::none_of(games_, [](const Game& game) { return game.isOver(); }))
        return;
    for (const Seat seat : seats()) {
        if (!game(seat).isOver()) {
            events_.push_back({.kind = Event::Kind::RoundWon, .at = now_, .seat = seat});
            ++roundsWon_[indexOf(seat)];
        }
    }
    inFlight_ = {};
    roundEndedAt_ = now_;
    nextRoundAt_ = now_ + pauseAfterRound(setup_);
}

} // namespace fangkuai
