#include "session/Session.h"

#include "coach/ComputerPlayer.h"
#include "storage/Preferences.h"

#include <utility>

namespace fangkuai {
namespace {

bool wouldBeMissed(const Playthrough& playthrough)
{
    return playthrough.match().game().tally().score > 0 || playthrough.canUndo();
}

} // namespace

Session::Session(Preferences& preferences, Archive& archive, const Clock& clock, QObject* parent)
    : QObject(parent),
      preferences_(preferences),
      archive_(archive),
      engine_(clock),
      recorder_(engine_, archive, preferences),
      input_(engine_),
      hints_(engine_),
      practice_(engine_)
{
    input_.setBindings(Bindings(preferences.options().keys));
    connect(&preferences, &Preferences::changed, this, &Session::applyOptions);
    connect(&recorder_, &Recorder::finished, this, &Session::finished);
    connect(&recorder_, &Recorder::savedGameFound, this, &Session::considerSavedGame);
    connect(&archive, &Archive::highScoresChanged, this, &Session::followRecord);
    connect(&engine_, &GameEngine::started, this, &Session::beginGame);
    connect(&engine_, &GameEngine::scoreChanged, this, &Session::followScore);
}

Session::~Session() = default;

Setup Session::seeded(Setup setup) const
{
    if (seed_) {
        setup.seed = *seed_;
        setup.seedChosen = true;
    }
    return setup;
}

void Session::playAtLaunch(GameKind kind)
{
    play(kind);
    recorder_.lookForSavedGame();
}

void Session::play(GameKind kind)
{
    Setup setup = seeded(preferences_.options().setupFor(kind));
    makeWay();
    seatPlayers(setup, false);
    for (const Seat seat : allSeats)
        setup.handling[indexOf(seat)] = handlingFor(seat);
    engine_.start(setup);
}

void Session::takeOver(Playthrough taken)
{
    makeWay();
    seatPlayers(taken.match().setup(), false);
    engine_.adopt(std::move(taken));
    applyHandling();
    engine_.resume();
}

void Session::watch(GameKind kind)
{
    Setup setup = seeded(preferences_.options().setupFor(kind));
    recorder_.shelve();
    if (setup.info().goal == Goal::Rounds && setup.variant == humanOpponent)
        setup.variant = bot::levelRange.most;
    seatPlayers(setup, true);
    setup.handling = {};
    engine_.start(setup);
    engine_.submit(Unrank{});
}

void Session::continueSavedGame()
{
    if (savedGame() == nullptr)
        return;
    seatPlayers(savedGame()->match().setup(), false);
    recorder_.resumeSavedGame();
    applyHandling();
}

void Session::leave()
{
    input_.releaseAll();
    recorder_.shelve();
    computers_ = {};
    recorder_.lookForSavedGame();
    archive_.retry();
    preferences_.save();
}

void Session::makeWay()
{
    if (!recorder_.isRecording())
        recorder_.discardSavedGame();
}

void Session::considerSavedGame()
{
    if (recorder_.isRecording() && !wouldBeMissed(*savedGame()))
        recorder_.discardSavedGame();
    else
        emit savedGameFound();
}

const Match* Session::gameAtStake() const
{
    const Playthrough* atStake = recorder_.isRecording() ? &engine_.playthrough() : savedGame();
    return atStake != nullptr && wouldBeMissed(*atStake) ? &atStake->match() : nullptr;
}

void Session::seatPlayers(const Setup& setup, bool watching)
{
    watching_ = watching;
    recorder_.setEnabled(!watching);
    practice_.setWatched(watching);
    computers_ = {};
    auto players = watching ? InputRouter::Players::None : InputRouter::Players::One;
    if (watching) {
        computers_.front() = std::make_unique<ComputerPlayer>(engine_, Seat::First);
        setWatchSpeed(watchSpeed_);
    }
    if (setup.info().goal == Goal::Rounds && setup.variant == humanOpponent) {
        players = InputRouter::Players::Two;
    } else if (setup.info().goal == Goal::Rounds) {
        computers_.back() = std::make_unique<ComputerPlayer>(engine_, Seat::Second);
        computers_.back()->playAtLevel(setup.variant);
    }
    input_.setPlayers(players);
}

void Session::restart()
{
    if (engine_.state() == GameEngine::State::Idle)
        return;
    // The game may have been continued or taken over, and so not have come from our seed.
    engine_.start(seeded(engine_.setupForRestart()));
    if (watching_)
        engine_.submit(Unrank{});
}

void Session::endGame()
{
    if (offersEnding())
        engine_.submit(Resign{});
}

void Session::beginGame()
{
    pauseReason_ = PauseReason::Asked;
    beatsRecord_ = false;
    recordToBeat_.reset();
    followRecord();
}

/// The high scores may still be on their way when a game begins.
void Session::followRecord()
{
    if (!watching_ && engine_.isUnderway())
        recordToBeat_ = archive_.highScores().best(Table::of(engine_.match().setup()));
}

void Session::followScore()
{
    const Match& match = engine_.match();
    const bool beats = recordToBeat_ && match.isRanked() && match.info().ranking == Ranking::Score
        && match.game().tally().score > recordToBeat_->score;
    if (!std::exchange(beatsRecord_, beats) && beats && engine_.state() == GameEngine::State::Running)
        emit recordBeaten();
}

void Session::pause(PauseReason reason)
{
    if (reason == PauseReason::Asked || engine_.state() != GameEngine::State::Paused)
        pauseReason_ = reason;
    engine_.pause();
}

void Session::resume()
{
    engine_.resume();
}

void Session::interrupt(PauseReason reason)
{
    pause(reason);
    input_.releaseAll();
}

void Session::endInterruption()
{
    if (pauseReason() == PauseReason::Interrupted || pauseReason() == PauseReason::FocusLost)
        resume();
}

void Session::forgiveStall()
{
    engine_.OnDown();
    if (pauseReason() != PauseReason::Asked)
        resume();
}

std::optional<PauseReason> Session::pauseReason() const
{
    if (engine_.state() != GameEngine::State::Paused)
        return std::nullopt;
    if (engine_.stall() == Millis::zero())
        return pauseReason_;
    return engine_.stall() < shortestSleep ? PauseReason::Stall : PauseReason::Sleep;
}

void Session::setWatchSpeed(double piecesPerSecond)
{
    watchSpeed_ = piecesPerSecond;
    if (computers_.front())
        computers_.front()->playAtSpeed(piecesPerSecond);
}

bool Session::offersHints() const
{
    return engine_.isUnderway() && input_.players() == InputRouter::Players::One;
}

bool Session::offersUndo() const
{
    return offersHints() && engine_.match().info().editable;
}

bool Session::offersEnding() const
{
    const Match& match = engine_.match();
    return !watching_ && engine_.isUnderway() && match.info().ranking == Ranking::Score
        && match.game().tally().score > 0;
}

Handling Session::handlingFor(Seat seat) const
{
    return isHuman(seat) ? preferences_.options().handling : Handling{};
}

void Session::applyHandling()
{
    for (const Seat seat : engine_.match().seats()) {
        if (engine_.match().game(seat).handling() != handlingFor(seat))
            engine_.submit(handlingFor(seat), seat);
    }
}

void Session::applyOptions(const Options& before)
{
    const Options& options = preferences_.options();
    if (options.keys != before.keys)
        input_.setBindings(Bindings(options.keys));
    if (options.handling != before.handling)
        applyHandling();
}

} // namespace fangkuai
