#include "play/engine/GameEngine.h"

#include <QRandomGenerator>

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

/// If the timer fires later than this, key events from before its deadline may still be in the event queue.
constexpr Millis toleratedLateness{8};
constexpr Millis timeForQueuedKeys{2};

} // namespace

GameEngine::GameEngine(const Clock& clock, QObject* parent) : QObject(parent), clock_(clock), timer_(this)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &GameEngine::OnDown);
}

void GameEngine::start(Setup setup)
{
    if (!setup.seedChosen)
        setup.seed = QRandomGenerator::global()->generate64();
    const bool countsDown = setup.info().countdown == Countdown::Always;
    begin(Playthrough(setup, currentDateTime()), countsDown ? State::Countdown : State::Running);
}

void GameEngine::adopt(Playthrough playthrough)
{
    begin(std::move(playthrough), State::Paused);
}

void GameEngine::startDuet(const Setup& setup, std::chrono::sys_seconds date)
{
    begin(NetworkMatch(setup, date), State::Countdown);
}

void GameEngine::hear(const NetworkMatch::Report& report)
{
    NetworkMatch* networkMatch = std::get_if<NetworkMatch>(&play_);
    if (networkMatch == nullptr)
        return;
    const int round = match().round();
    networkMatch->receive(report);
    if (match().round() != round && state_ == State::Running)
        pressHeldKeys();
    OnDown();
}

const Playthrough& GameEngine::playthrough() const
{
    return duet() != nullptr ? duet()->agreed() : std::get<Playthrough>(play_);
}

const Match& GameEngine::match() const
{
    return std::visit([](const auto& play) -> const Match& { return play.match(); }, play_);
}

Millis GameEngine::gameTime() const
{
    return std::visit([](const auto& play) { return play.now(); }, play_);
}

void GameEngine::apply(Seat seat, const Command& command)
{
    std::visit([&](auto& play) { play.apply(seat, command); }, play_);
}

void GameEngine::restart()
{
    if (state_ != State::Idle)
        start(setupForRestart());
}

Setup GameEngine::setupForRestart() const
{
    Setup setup = match().setup();
    setup.revision = latestRevision;
    setup.linked = false;
    setup.handicap = match().handicap();
    for (const Seat seat : match().seats())
        setup.seating[seat].handling = match().game(seat).handling();
    if (setup.info().allowsEdits)
        setup.level = match().game().level();
    return setup;
}

void GameEngine::begin(Play play, State state)
{
    const quint64 generation = ++generation_;
    play_ = std::move(play);
    publishedGameOver_ = false;
    enter(state);
    armTimer();
    emit started();
    if (generation == generation_)
        publish();
}

void GameEngine::enter(State state)
{
    state_ = state;
    stall_ = {};
    countdown_ = state == State::Countdown ? countdownSteps : 0;
    timerDue_ = clock_.now();
    countdownEnd_ = timerDue_ + countdownSteps * countdownStep;
    // The two halves of a network match stop at different times. The one that got further waits for the other.
    if (duet() != nullptr)
        countdownEnd_ += std::max(duet()->lead(), Millis::zero());
    origin_ = timerDue_ - gameTime();
    stampOffset_.reset();
    if (state == State::Paused) {
        std::visit(
            [](auto& play) {
                play.releaseAllKeys();
                play.mark();
            },
            play_);
    }
}

void GameEngine::pause()
{
    if (!isTicking())
        return;
    catchUpTo(clock_.now());
    enter(State::Paused);
    publish();
}

void GameEngine::resume()
{
    if (state_ != State::Paused)
        return;
    enter(match().info().countdown == Countdown::Never ? State::Running : State::Countdown);
    publish();
}

void GameEngine::stop()
{
    pause();
    enter(State::Idle);
    publish();
}

void GameEngine::OnDown()
{
    const Millis now = clock_.now();
    const Millis lateness = now - timerDue_;
    if (state_ == State::Running && lateness > toleratedLateness && lateness <= longestStall
        && !std::exchange(yieldedToKeys_, true)) {
        // A release may be waiting in the event queue. Catching up first would turn its tap into a slide.
        timer_.start(timeForQueuedKeys);
        return;
    }
    catchUpTo(now);
    publish();
}

void GameEngine::catchUpTo(Millis clockTime)
{
    if (!isTicking())
        return;
    if (const Millis lateness = clock_.now() - timerDue_; lateness > longestStall) {
        enter(State::Paused);
        stall_ = lateness;
    } else if (state_ == State::Running) {
        const int round = match().round();
        std::visit([&](auto& play) { play.advanceTo(clockTime - origin_); }, play_);
        if (match().round() != round)
            pressHeldKeys();
    } else if (clockTime >= countdownEnd_) {
        enter(State::Running);
        pressHeldKeys();
    } else {
        const auto stepsLeft = (countdownEnd_ - clockTime - Millis(1)) / countdownStep + 1;
        countdown_ = std::min(countdown_, static_cast<int>(stepsLeft));
    }
}

/// Presses the keys that are already down, which the game does not know of after a countdown or in a new round.
void GameEngine::pressHeldKeys()
{
    for (const Seat seat : match().seats()) {
        const auto& downSince = downSince_[indexOf(seat)];
        std::array actions{Action::Left, Action::Right, Action::Down};
        std::ranges::stable_sort(actions, {}, [&](Action action) { return downSince[indexOf(action)]; });
        for (const Action action : actions) {
            if (const auto since = downSince[indexOf(action)]) {
                const bool charged =
                    action != Action::Down && clock_.now() - *since >= match().game(seat).handling().das;
                apply(seat, KeyChange{charged ? KeyChange::Kind::Charge : KeyChange::Kind::Press, action});
            }
        }
    }
}

void GameEngine::press(Action action, Seat seat, Timestamp stamp)
{
    changeKey({KeyChange::Kind::Press, action}, seat, stamp);
}

void GameEngine::release(Action action, Seat seat, Timestamp stamp)
{
    changeKey({KeyChange::Kind::Release, action}, seat, stamp);
}

void GameEngine::changeKey(KeyChange key, Seat seat, Timestamp stamp)
{
    const bool pressed = key.kind == KeyChange::Kind::Press;
    std::optional<Millis>& downSince = downSince_[indexOf(seat)][indexOf(key.action)];
    if (pressed == downSince.has_value())
        return;

    const Millis moment = clockTimeOf(stamp);
    catchUpTo(moment);
    downSince = pressed ? std::optional(moment) : std::nullopt;
    if (state_ == State::Running && indexOf(seat) < match().seats().size() && match().rules().allows(key.action))
        apply(seat, key);
    publish();
}

Millis GameEngine::clockTimeOf(Timestamp stamp)
{
    const Millis now = clock_.now();
    if (!stamp)
        return now;
    // The smallest lag seen is taken as the offset between the two clocks, until one of them jumps or wraps.
    const Millis lag = now - *stamp;
    if (!stampOffset_ || lag < *stampOffset_ || lag > *stampOffset_ + longestStall + heartbeat)
        stampOffset_ = lag;
    return *stamp + *stampOffset_;
}

void GameEngine::submit(const Command& command, Seat seat)
{
    if (!isUnderway())
        return;
    catchUpTo(clock_.now());
    apply(seat, command);
    std::visit([](auto& play) { play.mark(); }, play_);
    publish();
}

void GameEngine::undo()
{
    if (isUnderway() && playthrough().canUndo())
        undoOrRedo(&Playthrough::undo);
}

void GameEngine::redo()
{
    if (isUnderway() && playthrough().canRedo())
        undoOrRedo(&Playthrough::redo);
}

void GameEngine::undoOrRedo(void (Playthrough::*step)())
{
    ++generation_;
    (std::get<Playthrough>(play_).*step)();
    enter(state_);
    emit rewound();
    publish();
}

void GameEngine::armTimer()
{
    yieldedToKeys_ = false;
    if (state_ == State::Running) {
        const Millis nextBeat = (gameTime() / heartbeat + 1) * heartbeat;
        timerDue_ = origin_ + std::chrono::ceil<Millis>(std::min<Duration>(match().nextDeadline(), nextBeat));
    } else if (state_ == State::Countdown) {
        timerDue_ = countdownEnd_ - (countdown_ - 1) * countdownStep;
    } else {
        timer_.stop();
        return;
    }
    timer_.start(std::max(timerDue_ - clock_.now(), Millis::zero()));
}

void GameEngine::publish()
{
    if (isUnderway() && match().isOver())
        enter(State::Over);
    armTimer();

    const quint64 generation = generation_;
    const auto stillCurrent = [&] { return generation == generation_; };
    for (const Event& event : std::visit([](auto& play) { return play.takeEvents(); }, play_)) {
        if (stillCurrent())
            emit happened(event);
        if (stillCurrent() && event.lock.clear.rows > 0)
            emit linesCleared(event.lock.clear.rows, event.seat);
    }
    for (const Seat seat : allSeats) {
        if (!stillCurrent() || indexOf(seat) >= match().seats().size())
            break;
        const qint64 score = match().game(seat).tally().score;
        if (std::exchange(publishedScores_[indexOf(seat)], score) != score)
            emit scoreChanged(score, seat);
    }
    if (stillCurrent())
        emit advanced();
    if (stillCurrent() && std::exchange(publishedState_, state_) != state_)
        emit stateChanged(state_);
    if (stillCurrent() && match().isOver() && !std::exchange(publishedGameOver_, true))
        emit gameOver();
}

} // namespace fangkuai

#include "moc_GameEngine.cpp"
