#include "core/Match.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

constexpr Millis pauseAfterRound{2000};
constexpr Millis pauseBeforeRound{1000};

GameOptions optionsFor(const Setup& setup, Seat seat)
{
    return {
        .seed = setup.seed,
        .handling = setup.handling[indexOf(seat)],
        .level = setup.level,
        .levelRises = setup.info().levelRises,
        .interval = setup.interval,
        .digRows = setup.info().goal == Goal::Garbage ? setup.variant : 0,
    };
}

void applyKey(Game& game, KeyChange key)
{
    switch (key.kind) {
    case KeyChange::Kind::Press:
        game.press(key.action);
        break;
    case KeyChange::Kind::Release:
        game.release(key.action);
        break;
    case KeyChange::Kind::Charge:
        game.charge(key.action);
        break;
    }
}

} // namespace

Match::Match(const Setup& setup) : setup_(setup), ranked_(setup.isRanked())
{
    for (const Seat seat : std::span(allSeats).first(info().goal == Goal::Rounds ? 2 : 1))
        games_.emplace_back(*info().rules, optionsFor(setup, seat));
}

Duration Match::timeLimit() const
{
    return info().goal == Goal::Seconds ? Duration(std::chrono::seconds(setup_.variant)) : Duration(longest);
}

Duration Match::nextDeadline() const
{
    if (isOver())
        return never;
    Duration next = std::min(timeLimit(), nextRoundAt_);
    if (!isBetweenRounds()) {
        for (const Game& game : games_)
            next = std::min(next, game.nextDeadline());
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
            for (Game& game : games_)
                game.advanceTo(now_);
        }
        exchangeAndJudge();
    }
}

void Match::apply(Seat seat, const Command& command)
{
    if (isOver() || indexOf(seat) >= games_.size())
        return;
    Game& game = games_[indexOf(seat)];
    const bool editable = info().editable;
    std::visit(Overloaded{
                   [&](KeyChange key) {
                       if (!isBetweenRounds())
                           applyKey(game, key);
                   },
                   [&](const Handling& handling) { game.setHandling(handling); },
                   [&](Unrank) { ranked_ = false; },
                   [&](Resign) {
                       if (info().ranking == Ranking::Score)
                           outcome_ = Outcome::Resigned;
                   },
                   [&](const SetBoard& edit) {
                       if (editable)
                           game.setBoard(Board(edit.cells));
                   },
                   [&](const SetQueue& edit) {
                       if (editable)
                           game.setQueue(edit.pieces);
                   },
                   [&](SetLevel edit) {
                       if (editable && info().levels.contains(edit.level))
                           game.setLevel(edit.level);
                   },
               },
               command);
    exchangeAndJudge();
}

Events Match::takeEvents()
{
    return std::exchange(events_, {});
}

int Match::progress() const
{
    if (info().goal == Goal::Garbage)
        return game().garbage().raisedRows() - game().board().garbageRows();
    return game().tally().lines;
}

void Match::startNextRound()
{
    nextRoundAt_ = never;
    ++round_;
    for (const Seat seat : seats()) {
        GameOptions options = optionsFor(setup_, seat);
        options.seed = scramble(setup_.seed + round_);
        options.handling = game(seat).handling();
        options.startsAt = now_ + pauseBeforeRound;
        options.tally = game(seat).tally();
        games_[indexOf(seat)] = Game(*info().rules, std::move(options));
    }
}

void Match::exchangeAndJudge()
{
    const bool solo = games_.size() == 1;
    for (const Seat seat : seats()) {
        for (Event& event : games_[indexOf(seat)].takeEvents()) {
            event.seat = seat;
            if (!solo && event.lock.sent > 0)
                games_[indexOf(opposite(seat))].receiveAttack(event.lock.sent);
            events_.push_back(event);
        }
    }
    if (solo)
        judgeSolo();
    else if (!isBetweenRounds())
        judgeRound();
    if (!isOver() && now_ >= timeLimit())
        outcome_ = info().goal == Goal::Seconds ? Outcome::Completed : Outcome::Lost;
}

void Match::judgeSolo()
{
    const bool countsRows = info().goal == Goal::Lines || info().goal == Goal::Garbage;
    if (countsRows && setup_.variant != endless) {
        const int done = std::min(progress(), setup_.variant);
        if (info().ranking == Ranking::Time && std::ssize(splits_) < done / linesPerSplit)
            splits_.push_back(now_);
        if (done == setup_.variant)
            outcome_ = Outcome::Completed;
    }
    if (!isOver() && game().isOver() && !info().editable)
        outcome_ = Outcome::Lost;
}

void Match::judgeRound()
{
    if (std::ranges::none_of(games_, &Game::isOver))
        return;
    for (const Seat seat : seats()) {
        if (game(seat).isOver())
            continue;
        events_.push_back({.kind = Event::Kind::RoundWon, .at = now_, .seat = seat});
        if (++roundsWon_[indexOf(seat)] == roundsToWin)
            outcome_ = seat == Seat::First ? Outcome::Completed : Outcome::Lost;
    }
    if (!isOver())
        nextRoundAt_ = now_ + pauseAfterRound;
}

} // namespace fangkuai
