#include "play/session/RemotePlayer.h"

#include <QRandomGenerator>

namespace fangkuai {

using Halt = net::Status::Halt;

RemotePlayer::RemotePlayer(GameEngine& engine, const Clock& clock, net::Meeting meeting, Occupant own,
                           std::optional<std::uint64_t> seed)
    : engine_(engine), clock_(clock), meeting_(std::move(meeting)), own_(std::move(own)), seed_(seed)
{
    connect(meeting_.connection.get(), &net::Connection::received, this, &RemotePlayer::hear);
    connect(meeting_.connection.get(), &net::Connection::ended, this,
            [this](const net::Trouble& trouble) { end(trouble, net::Bye::Reason::Left); });
    connect(&engine, &GameEngine::stateChanged, this, &RemotePlayer::followEngine);
    connect(&timer_, &QTimer::timeout, this, &RemotePlayer::tick);
    timer_.setTimerType(Qt::PreciseTimer);
}

void RemotePlayer::begin()
{
    start(meeting_.start);
}

void RemotePlayer::start(const net::Start& start)
{
    meeting_.start = start;
    if (isHost()) {
        meeting_.start.seed = seed_.value_or(QRandomGenerator::global()->generate64());
        meeting_.start.date = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
        meeting_.connection->send(meeting_.start);
    }
    Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople, meeting_.start.seed);
    setup.goal = goals::WinRounds{start.rounds};
    setup.handicap = start.handicap;
    setup.linked = true;
    setup.seating.viewpoint = meeting_.ownSeat;
    // Both begin with the default handling. Each player's own is then a move like any other.
    setup.seating[meeting_.ownSeat] = {own_.kind, own_.computerLevel, meeting_.ownName.toStdString()};
    setup.seating[opposite(meeting_.ownSeat)] = {.kind = Occupant::Kind::Remote,
                                                 .name = meeting_.rivalName.toStdString()};

    pause_ = Halt::None;
    wantsToGoOn_ = outOfTouch_ = wantsRematch_ = false;
    halts_ = 0;
    rival_ = {};
    heardAt_ = inTouchAt_ = clock_.now();
    emit matchAboutToStart();
    engine_.startDuet(setup, meeting_.start.date);
    timer_.start(reportInterval);
    emit changed();
}

void RemotePlayer::pause()
{
    setPause(Halt::Paused);
}

void RemotePlayer::pauseAway()
{
    setPause(Halt::Away);
}

void RemotePlayer::resume()
{
    wantsToGoOn_ = rival_.halt == Halt::Away;
    setPause(Halt::None);
}

void RemotePlayer::setPause(Halt pause)
{
    if (isConnected() && engine_.isUnderway() && std::exchange(pause_, pause) != pause)
        update();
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

RemotePlayer::Hold RemotePlayer::hold() const
{
    if (outOfTouch_ || rival_.halt == Halt::OutOfTouch)
        return Hold::Silence;
    if (isPausedHere())
        return Hold::OwnPause;
    if (rival_.halt == Halt::Away)
        return Hold::RivalAway;
    return rival_.halt == Halt::Paused ? Hold::RivalsPause : Hold::None;
}

Halt RemotePlayer::halt() const
{
    return outOfTouch_ ? Halt::OutOfTouch : pause_;
}

/// Also when answers come so late that our moves pile up faster than reports can carry them.
bool RemotePlayer::isOutOfTouch() const
{
    const Duet& duet = *engine_.duet();
    return std::max(clock_.now() - heardAt_, duet.now() - duet.report().horizon) >= silenceToHold;
}

std::chrono::seconds RemotePlayer::timeLeft() const
{
    return std::chrono::ceil<std::chrono::seconds>(inTouchAt_ + silenceToHold + waitForReturn - clock_.now());
}

void RemotePlayer::hear(const net::Message& message)
{
    const auto* next = std::get_if<net::Start>(&message);
    if (const auto* status = std::get_if<net::Status>(&message))
        hearStatus(*status);
    else if (next != nullptr && !isHost() && wantsRematch_ && next->number == meeting_.start.number + 1)
        start(*next);
    else
        end({{net::Trouble::Kind::Nonsense}}, net::Bye::Reason::Disagreed);
}

void RemotePlayer::hearStatus(const net::Status& status)
{
    if (status.number != meeting_.start.number)
        return;
    heardAt_ = clock_.now();
    const bool hasHalted = status.halts != rival_.halts;
    const bool isNews =
        outOfTouch_ || hasHalted || status.halt != rival_.halt || status.wantsRematch != rival_.wantsRematch;
    outOfTouch_ = isOutOfTouch();
    if (!outOfTouch_ && status.halt != Halt::OutOfTouch)
        inTouchAt_ = heardAt_;
    rival_ = {status.number, status.halt, status.halts, status.wantsToGoOn, status.wantsRematch};
    wantsToGoOn_ &= status.halt == Halt::Away;

    engine_.hear(status.report);
    if (hasHalted)
        engine_.pause();
    if (status.wantsToGoOn && pause_ == Halt::Away)
        setPause(Halt::None);
    // The computer has no hand to answer with.
    if (status.wantsRematch && own_.kind == Occupant::Kind::Computer)
        askForRematch();
    if (isNews || outOfTouch_ || engine_.duet()->foul())
        update();
}

void RemotePlayer::tick()
{
    engine_.OnDown(); // The report is to be of this moment.
    outOfTouch_ = isOutOfTouch();
    if (timeLeft().count() <= 0)
        end({{net::Trouble::Kind::Lost}}, net::Bye::Reason::TimedOut);
    else if (hold() == Hold::Silence || engine_.duet()->foul())
        update();
    else
        report();
}

void RemotePlayer::followEngine()
{
    if (!isConnected())
        return;
    const GameEngine::State state = engine_.state();
    timer_.start(state == GameEngine::State::Running ? reportInterval : idleReportInterval);
    if (state != GameEngine::State::Paused || engine_.stall() == Millis::zero())
        return;
    pause();
    // The computer has no hands to get ready.
    if (own_.kind == Occupant::Kind::Computer)
        QMetaObject::invokeMethod(this, [this] { setPause(Halt::None); }, Qt::QueuedConnection);
}

void RemotePlayer::update()
{
    if (const std::optional<Duet::Foul> foul = engine_.duet()->foul()) {
        end({{.kind = net::Trouble::Kind::Foul, .foul = *foul}}, net::Bye::Reason::Disagreed);
        return;
    }
    if (hold() == Hold::None)
        engine_.resume();
    else
        engine_.pause();
    report();
    // A rematch that began during a cut would be filed as broken off if the link never returned.
    if (isHost() && wantsRematch_ && isRematchWantedThere() && hold() != Hold::Silence) {
        net::Start next = meeting_.start;
        ++next.number;
        start(next);
    }
    emit changed();
}

void RemotePlayer::report()
{
    if (!isConnected())
        return;
    if (std::exchange(reportedHalt_, halt()) == Halt::None && halt() != Halt::None)
        ++halts_;
    meeting_.connection->send(
        net::Status{meeting_.start.number, halt(), halts_, wantsToGoOn_, wantsRematch_, engine_.duet()->report()});
}

void RemotePlayer::end(const std::optional<net::Trouble>& trouble, net::Bye::Reason reason)
{
    if (!isConnected())
        return;
    trouble_ = trouble;
    timer_.stop();
    std::exchange(meeting_.connection, nullptr)->part(reason);
    engine_.submit(Resign{}, meeting_.ownSeat);
    emit changed();
}

} // namespace fangkuai

#include "moc_RemotePlayer.cpp"
