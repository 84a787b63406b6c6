#include "game/replay/NetworkMatch.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

Command commandOf(const NetworkMatch::Input& input)
{
    return std::visit([](auto each) { return Command(each); }, input);
}

/// Whether \a arrival matches the oldest attack in flight. One for a round that has since ended is harmless.
bool isValidArrival(Receive arrival, const Match& match, Seat seat)
{
    if (arrival.round != match.round() || match.isBetweenRounds())
        return arrival.round <= match.round();
    const std::vector<Match::AttackInFlight>& attacks = match.attacksBoundFor(seat);
    return !attacks.empty() && attacks.front().rows == arrival.rows;
}

} // namespace

NetworkMatch::NetworkMatch(const Setup& setup, std::chrono::sys_seconds date)
    : agreed_(setup, date), forecast_(agreed_.match().forecast())
{
}

void NetworkMatch::advanceTo(Millis time)
{
    if (time <= now_ || forecast_.isOver())
        return;
    now_ = time;
    forecast_.advanceTo(now_);
    collectForecast();
    if (lead() > widestGap && !violation_)
        violation_ = Violation::WrongClock;
    if (agreed_.now() < rivalHorizon_)
        merge();
}

void NetworkMatch::apply(Seat seat, const Command& command)
{
    if (seat != own() || forecast_.isOver())
        return;
    std::visit(Overloaded{
                   [this](KeyChange key) { addOwnMove(key); },
                   [this](const Handling& handling) {
                       if (handling.isValid())
                           addOwnMove(handling);
                   },
                   [this](Resign) {
                       agreed_.apply(own(), Resign{});
                       renewForecast();
                   },
                   [](const auto& /*noMove*/) {},
               },
               command);
}

void NetworkMatch::releaseAllKeys()
{
    for (const Action action : allActions) {
        if (forecast_.game().isHeld(action))
            apply(own(), KeyChange{KeyChange::Kind::Release, action});
    }
}

Events NetworkMatch::takeEvents()
{
    return std::exchange(events_, {});
}

void NetworkMatch::addOwnMove(const Input& input)
{
    movesOf(own()).all.push_back({now_, input});
    forecast_.apply(own(), commandOf(input));
    collectForecast();
}

NetworkMatch::Report NetworkMatch::report() const
{
    const auto unconfirmed = std::span(seatMoves_[indexOf(own())].all).subspan(movesConfirmed_);
    const auto sent = unconfirmed.first(std::min(unconfirmed.size(), Report::mostMoves));
    Report report{.movesHeard = static_cast<std::uint32_t>(seatMoves_[indexOf(opposite(own()))].all.size()),
                  .movesBefore = static_cast<std::uint32_t>(movesConfirmed_),
                  .moves = {sent.begin(), sent.end()},
                  .horizon = now_};
    if (sent.size() < unconfirmed.size()) {
        report.horizon = unconfirmed[sent.size()].at; // No check is sent: the other side could not reach it.
    } else if (!hashes_.empty()) {
        report.checks = static_cast<std::uint32_t>(hashes_.size());
        report.hash = hashes_.back();
    }
    return report;
}

void NetworkMatch::receive(const Report& report)
{
    if (!violation_)
        violation_ = takeMoves(report);
    merge();
    const bool isSameState =
        report.checks == 0 || (report.checks <= hashes_.size() && hashes_[report.checks - 1] == report.hash);
    if (!violation_ && !isSameState)
        violation_ = Violation::OtherState;
}

std::optional<NetworkMatch::Violation> NetworkMatch::takeMoves(const Report& report)
{
    std::vector<Move>& known = movesOf(opposite(own())).all;
    if (report.movesBefore > known.size() || report.movesHeard > movesOf(own()).all.size())
        return Violation::ImpossibleMove;
    if (report.horizon > now_ + widestGap)
        return Violation::WrongClock;

    for (std::size_t index = known.size() - report.movesBefore; index < report.moves.size(); ++index) {
        const Move& move = report.moves[index];
        const auto* handling = std::get_if<Handling>(&move.input);
        if (move.at < rivalHorizon_ || move.at > report.horizon || (handling != nullptr && !handling->isValid()))
            return Violation::ImpossibleMove;
        const bool isTooFast = known.size() >= mostMovesInASecond
            && move.at - known[known.size() - mostMovesInASecond].at < std::chrono::seconds(1);
        if (isTooFast || known.size() == mostMoves)
            return Violation::TooManyMoves;
        known.push_back(move);
        rivalHorizon_ = move.at;
    }
    rivalHorizon_ = std::max(rivalHorizon_, report.horizon);
    movesConfirmed_ = std::max<std::size_t>(movesConfirmed_, report.movesHeard);
    return std::nullopt;
}

void NetworkMatch::merge()
{
    const Millis horizon = std::min(now_, rivalHorizon_);
    const auto nextTimeOf = [&](Seat seat) {
        const SeatMoves& seatMoves = movesOf(seat);
        return seatMoves.merged < seatMoves.all.size() ? seatMoves.all[seatMoves.merged].at : horizon;
    };
    // Of two moves at the same time the first seat's comes first, so that both computers build the same log.
    while (!violation_ && !agreed_.match().isOver()) {
        const Seat next = std::ranges::min(allSeats, {}, nextTimeOf);
        agreed_.advanceTo(std::min(nextTimeOf(next), horizon));
        if (nextTimeOf(next) >= horizon)
            break;
        mergeMove(next);
    }
    const std::vector<Match::AttackInFlight>& unanswered = agreed_.match().attacksBoundFor(opposite(own()));
    if (!violation_ && !unanswered.empty() && agreed_.now() - unanswered.front().sentAt > longestFlight)
        violation_ = Violation::WrongAttack;

    collectAgreed();
    renewForecast();
    while (!forecast_.isOver() && !forecast_.attacksBoundFor(own()).empty())
        addOwnMove(Receive{forecast_.round(), forecast_.attacksBoundFor(own()).front().rows});
}

void NetworkMatch::mergeMove(Seat seat)
{
    SeatMoves& seatMoves = movesOf(seat);
    const Input& input = seatMoves.all[seatMoves.merged++].input;
    const auto* arrival = std::get_if<Receive>(&input);
    if (arrival != nullptr && !agreed_.match().isOver() && !isValidArrival(*arrival, agreed_.match(), seat))
        violation_ = Violation::WrongAttack;
    else
        agreed_.apply(seat, commandOf(input));
}

void NetworkMatch::collectAgreed()
{
    for (const Event& event : agreed_.takeEvents()) {
        // The viewpoint's own events already came from the forecast, as they happened.
        if (event.seat != own() || event.kind == Event::Kind::RoundWon)
            events_.push_back(event);
    }
    for (const std::vector<Entry>& log = agreed_.replay().log; entriesHashed_ < log.size(); ++entriesHashed_) {
        if (const Check* check = std::get_if<Check>(&log[entriesHashed_].what))
            hashes_.push_back(check->hash);
    }
}

void NetworkMatch::renewForecast()
{
    forecast_ = agreed_.match().forecast();
    const SeatMoves& seatMoves = movesOf(own());
    for (const Move& move : std::span(seatMoves.all).subspan(seatMoves.merged))
        play(forecast_, {move.at, own(), commandOf(move.input)});
    forecast_.advanceTo(now_);
    forecast_.takeEvents();
}

void NetworkMatch::collectForecast()
{
    std::ranges::copy(forecast_.takeEvents(), std::back_inserter(events_));
}

} // namespace fangkuai
