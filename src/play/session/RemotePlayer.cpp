#include "play/session/RemotePlayer.h"

#include <QRandomGenerator>

namespace fangkuai {

using Halt = net::Status::Halt;

RemotePlayer::RemotePlayer(GameEngine& engine, PauseControl& pauseControl, const Clock& clock, net::Pairing pairing,
                           Occupant own, std::optional<std::uint64_t> seed)
    : engine_(engine),
      pauseControl_(pauseControl),
      clock_(clock),
      pairing_(std::move(pairing)),
      own_(std::move(own)),
      seed_(seed)
{
    connect(pairing_.connection.get(), &net::Connection::received, this, &RemotePlayer::receive);
    connect(pairing_.connection.get(), &net::Connection::ended, this,
            [this](const net::NetworkError& error) { end(error, net::Bye::Reason::Left); });
    connect(&engine, &GameEngine::stateChanged, this, &RemotePlayer::followEngine);
    connect(&pauseControl, &PauseControl::resuming, this, [this] { wantsToGoOn_ = rivalStatus_.halt == Halt::Away; });
    connect(&pauseControl, &PauseControl::ownReasonsChanged, this, &RemotePlayer::update);
    connect(&timer_, &QTimer::timeout, this, &RemotePlayer::tick);
    timer_.setTimerType(Qt::PreciseTimer);
}

void RemotePlayer::begin()
{
    start(pairing_.start);
}

void RemotePlayer::start(const net::Start& start)
{
    pairing_.start = start;
    if (isHost()) {
        pairing_.start.seed = seed_.value_or(QRandomGenerator::global()->generate64());
        pairing_.start.date = currentDateTime();
        pairing_.connection->send(pairing_.start);
    }
    Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople, pairing_.start.seed);
    setup.goal = goals::WinRounds{start.rounds};
    setup.handicap = start.handicap;
    setup.handicapMoves = start.handicapMoves;
    setup.rules = start.rules;
    setup.linked = true;
    setup.seating.viewpoint = pairing_.ownSeat;
    // Both seats begin with the default handling. Each player's own handling is then sent like any other move.
    setup.seating[pairing_.ownSeat] = {own_.kind, own_.animal, pairing_.ownName.toStdString()};
    setup.seating[opposite(pairing_.ownSeat)] = {.kind = Occupant::Kind::Remote,
                                                 .name = pairing_.rivalName.toStdString()};

    wantsToGoOn_ = outOfTouch_ = wantsRematch_ = false;
    halts_ = 0;
    rivalStatus_ = {};
    lastStatusAt_ = lastContactAt_ = clock_.now();
    emit matchAboutToStart();
    engine_.startDuet(setup, pairing_.start.date);
    timer_.start(reportInterval);
    emit changed();
}

void RemotePlayer::askForRematch()
{
    if (isConnected() && !engine_.isUnderway() && !std::exchange(wantsRematch_, true))
        update();
}

void RemotePlayer::leave()
{
    end(std::nullopt, net::Bye::Reason::Left);
}

void RemotePlayer::updateRemoteReason()
{
    if (isSilent())
        pauseControl_.setRemoteReason(PauseReason::Silence);
    else if (rivalStatus_.halt == Halt::None)
        pauseControl_.setRemoteReason(std::nullopt);
    else
        pauseControl_.setRemoteReason(rivalStatus_.halt == Halt::Away ? PauseReason::RivalAway : PauseReason::Rival);
}

Halt RemotePlayer::ownHalt() const
{
    if (outOfTouch_)
        return Halt::OutOfTouch;
    const std::optional<PauseReason> reason = pauseControl_.ownReason();
    if (!reason)
        return Halt::None;
    return reason == PauseReason::FocusLost ? Halt::Away : Halt::Paused;
}

/// Whether the rival has gone silent, or answers so late that our moves pile up faster than reports can carry them.
bool RemotePlayer::isOutOfTouch() const
{
    const NetworkMatch& networkMatch = *engine_.duet();
    return std::max(clock_.now() - lastStatusAt_, networkMatch.now() - networkMatch.report().horizon) >= silenceToPause;
}

std::chrono::seconds RemotePlayer::timeLeft() const
{
    return std::chrono::ceil<std::chrono::seconds>(lastContactAt_ + silenceToPause + reconnectTime - clock_.now());
}

void RemotePlayer::receive(const net::Message& message)
{
    const auto* next = std::get_if<net::Start>(&message);
    if (const auto* status = std::get_if<net::Status>(&message))
        receiveStatus(*status);
    else if (next != nullptr && !isHost() && wantsRematch_ && next->number == pairing_.start.number + 1)
        start(*next);
    else
        end({{net::NetworkError::Kind::Malformed}}, net::Bye::Reason::Disagreed);
}

void RemotePlayer::receiveStatus(const net::Status& status)
{
    if (status.number != pairing_.start.number)
        return;
    lastStatusAt_ = clock_.now();
    const bool hasHalted = status.halts != rivalStatus_.halts;
    const bool hasChanged = outOfTouch_ || hasHalted || status.halt != rivalStatus_.halt
        || status.wantsRematch != rivalStatus_.wantsRematch;
    outOfTouch_ = isOutOfTouch();
    if (!outOfTouch_ && status.halt != Halt::OutOfTouch)
        lastContactAt_ = lastStatusAt_;
    rivalStatus_ = {status.number, status.halt, status.halts, status.wantsToGoOn, status.wantsRematch};
    wantsToGoOn_ &= status.halt == Halt::Away;
    updateRemoteReason();

    engine_.hear(status.report);
    if (hasHalted)
        engine_.pause();
    if (status.wantsToGoOn && pauseControl_.ownReason() == PauseReason::FocusLost)
        pauseControl_.dropOwnReasons();
    // When the computer plays the local seat, it accepts every rematch.
    if (status.wantsRematch && own_.kind == Occupant::Kind::Computer)
        askForRematch();
    if (hasChanged || outOfTouch_ || engine_.duet()->violation())
        update();
}

void RemotePlayer::tick()
{
    engine_.OnDown(); // The report must be up to date.
    outOfTouch_ = isOutOfTouch();
    updateRemoteReason();
    if (timeLeft().count() <= 0)
        end({{net::NetworkError::Kind::Lost}}, net::Bye::Reason::TimedOut);
    else if (isSilent() || engine_.duet()->violation())
        update();
    else
        sendStatus();
}

void RemotePlayer::followEngine()
{
    if (!isConnected())
        return;
    const GameEngine::State state = engine_.state();
    timer_.start(state == GameEngine::State::Running ? reportInterval : idleReportInterval);
    // After a stall, a computer that stands in for the player needs no time to get ready.
    if (engine_.stall() > Millis::zero() && own_.kind == Occupant::Kind::Computer)
        QMetaObject::invokeMethod(this, [this] { pauseControl_.dropOwnReasons(); }, Qt::QueuedConnection);
}

void RemotePlayer::update()
{
    if (const std::optional<NetworkMatch::Violation> violation = engine_.duet()->violation()) {
        end({{.kind = net::NetworkError::Kind::Violation, .violation = *violation}}, net::Bye::Reason::Disagreed);
        return;
    }
    pauseControl_.apply();
    sendStatus();
    // A rematch that began during a silence would be filed as broken off if the connection never recovered.
    if (isHost() && wantsRematch_ && isRematchWantedThere() && !isSilent()) {
        net::Start next = pairing_.start;
        next.handicap = engine_.playthrough().match().handicap();
        ++next.number;
        start(next);
    }
    emit changed();
}

void RemotePlayer::sendStatus()
{
    if (!isConnected())
        return;
    if (std::exchange(reportedHalt_, ownHalt()) == Halt::None && ownHalt() != Halt::None)
        ++halts_;
    pairing_.connection->send(
        net::Status{pairing_.start.number, ownHalt(), halts_, wantsToGoOn_, wantsRematch_, engine_.duet()->report()});
}

void RemotePlayer::end(const std::optional<net::NetworkError>& error, net::Bye::Reason reason)
{
    if (!isConnected())
        return;
    error_ = error;
    timer_.stop();
    std::exchange(pairing_.connection, nullptr)->close(reason);
    engine_.submit(Resign{}, pairing_.ownSeat);
    emit changed();
}

} // namespace fangkuai

#include "moc_RemotePlayer.cpp"
