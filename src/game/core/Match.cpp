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

GameOptions optionsFor(const Setup& setup, Seat seat, std::optional<Handicap> handicap)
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
        .scale = handicap ? handicap->scaleOf(seat) : AttackScale(),
        .momentum = setup.momentum,
    };
}

/// Returns how many rows a clear takes off the bottom of the partner's board. The help is row for row, and goes to a
/// partner whose stack is past the middle and higher than the helper's, or who still has lanterns when the helper has
/// none.
int rowsToTakeOff(const Game& partner, const Game& helper, int rowsCleared, bool isHelperDone)
{
    const int middle = partner.rules().visibleRows / 2;
    const int height = partner.board().stackHeight();
    return isHelperDone || height > std::max(middle, helper.board().stackHeight()) ? std::min(rowsCleared, height) : 0;
}

/// Empties the upper half of the board, except for the \a lanterns and what they stand on. Taking that many rows off
/// the bottom would free their lanterns, and so make topping out the quickest way to win.
Board withUpperHalfFree(const Game& game, std::span<const Point> lanterns)
{
    Board board = game.board();
    for (int y = game.rules().visibleRows / 2; y < Board::height; ++y) {
        for (int x = 0; x < Board::width; ++x) {
            if (std::ranges::none_of(lanterns, [=](Point lantern) { return lantern.x == x && lantern.y >= y; }))
                board.set({x, y}, Cell::Empty);
        }
    }
    return board;
}

/// Deals \a position with a copy of the dealer of \a game, so that the bags which follow have not been seen yet.
TurnStart turnStartOf(const StartingPosition& position, const Game& game)
{
    TurnStart start{position.board, game.turnStart().dealer, position.heldPiece, game.garbage().holes()};
    start.dealer.replaceQueue(unturned(position.queue));
    return start;
}

} // namespace

Match::Match(const Setup& setup)
    : setup_(setup), beganRanked_(setup.isRanked()), linked_(setup.linked), handicap_(setup.handicap)
{
    for (const Seat seat : seats()) {
        feeders_[indexOf(seat)].start(setup_, games_.emplace_back(*setup_.rules, optionsFor(setup, seat, handicap_)));
        goalCells_[indexOf(seat)] = GoalCells(setup.stage.goalCells);
    }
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
    Duration next = std::min({timeLimit(), nextRoundAt_, feeders_.front().nextDeadline()});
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
        feeders_.front().start(setup_, game);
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
    return outcome_ == Outcome::Lost && setup_.hasRivals() ? std::optional(Seat::Second) : std::nullopt;
}

Progress Match::progress() const
{
    return progressToward(setup_.goal, *this);
}

std::optional<int> Match::piecesLeft() const
{
    const int limit = setup_.stage.pieces;
    return limit > 0 ? std::optional(std::max(limit - teamTotal(&Tally::pieces), 0)) : std::nullopt;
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
        GameOptions options = optionsFor(setup_, seat, handicap_);
        options.seed = scramble(setup_.seed + round_);
        options.handling = game(seat).handling();
        options.startsAt = roundBeganAt_;
        options.tally = game(seat).tally();
        games_[indexOf(seat)] = Game(*setup_.rules, options);
    }
}

void Match::pass(Seat from, const Lock& lock)
{
    if (!setup_.hasRivals()) {
        feeders_[indexOf(from)].answer(setup_, lock, games_[indexOf(from)]);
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

void Match::followGoalCells(const Event& event)
{
    const Game& played = game(event.seat);
    const bool isPicture = std::holds_alternative<goals::FillPicture>(setup_.goal);
    if (event.kind == Event::Kind::Locked && isPicture) {
        for (GoalCells& dots : goalCells_)
            dots.cover(rules().cells(event.lock.piece), played.board());
    } else if (event.kind == Event::Kind::Locked) {
        freeLanterns(event.seat, event.lock.fullRows);
    } else if (event.kind == Event::Kind::GarbageRose && !isPicture) {
        goalCells_[indexOf(event.seat)].followGarbage(played.garbage().raisedRows());
    }
}

void Match::freeLanterns(Seat seat, const Board::RowSet& rows)
{
    if (!std::holds_alternative<goals::FreeLanterns>(setup_.goal))
        return;
    for (const Point lantern : goalCells_[indexOf(seat)].removeRows(rows))
        events_.push_back({.kind = Event::Kind::LanternFreed, .at = now_, .seat = seat, .cell = lantern});
}

void Match::helpPartner(Seat helper, int rowsCleared)
{
    const Seat seat = opposite(helper);
    Game& partner = games_[indexOf(seat)];
    const bool hasLanterns = std::holds_alternative<goals::FreeLanterns>(setup_.goal);
    const std::span<const Point> lanterns = hasLanterns ? goalCells(seat).open() : std::span<const Point>();
    if (partner.isOver()) {
        partner.setBoard(withUpperHalfFree(partner, lanterns));
        events_.push_back({.kind = Event::Kind::Helped, .at = now_, .seat = seat});
        return;
    }
    const int rows =
        rowsToTakeOff(partner, game(helper), rowsCleared, goalCells(helper).open().empty() && !lanterns.empty());
    if (rows == 0)
        return;
    partner.setBoard(Board(std::span<const Cell>(partner.board().cells()).subspan(std::size_t{Board::width} * rows)));
    events_.push_back({.kind = Event::Kind::Helped, .at = now_, .seat = seat});
    freeLanterns(seat, ~(~Board::RowSet() << rows));
}

void Match::exchangeAndJudge()
{
    BySeat<int> rowsCleared{};
    for (const Seat seat : seats()) {
        for (Event& event : games_[indexOf(seat)].takeEvents()) {
            event.seat = seat;
            if (event.kind == Event::Kind::Locked)
                pass(seat, event.lock);
            rowsCleared[indexOf(seat)] += event.lock.clear.rows;
            events_.push_back(event);
            followGoalCells(event);
        }
    }
    // Help comes only now, because it moves the rows that the partner's own events speak of.
    for (const Seat seat : seats()) {
        if (setup_.isTogether() && rowsCleared[indexOf(seat)] > 0)
            helpPartner(seat, rowsCleared[indexOf(seat)]);
        if (!setup_.hasRivals())
            feeders_[indexOf(seat)].sendDue(setup_, games_[indexOf(seat)]);
    }
    if (setup_.hasRivals() && !isForecast_ && !isBetweenRounds())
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
            if (setup_.handicapMoves)
                handicap_ = movedToward(opposite(seat), handicap_);
        }
    }
    inFlight_ = {};
    roundEndedAt_ = now_;
    nextRoundAt_ = now_ + pauseAfterRound(setup_);
}

} // namespace fangkuai
