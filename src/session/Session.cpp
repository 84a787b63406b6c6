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
    connect(&recorder_, &Recorder::problem, this, &Session::problem);
    connect(&engine_, &GameEngine::started, this, &Session::beginGame);
    connect(&engine_, &GameEngine::scoreChanged, this, &Session::followScore);
}

Session::~Session() = default;

Setup Session::setupFor(GameKind kind) const
{
    Setup setup = preferences_.options().setupFor(kind);
    setup.seed = seed_.value_or(0);
    setup.seedChosen = seed_.has_value();
    return setup;
}

void Session::play(GameKind kind, SavedGamePolicy policy)
{
    Setup setup = setupFor(kind);
    makeWay(policy);
    seatPlayers(setup, false);
    for (const Seat seat : allSeats)
        setup.handling[indexOf(seat)] = handlingFor(seat);
    engine_.start(setup);
}

void Session::takeOver(const Replay& replay, Millis time)
{
    Playthrough taken = Playthrough::takeOver(replay, time);
    makeWay(SavedGamePolicy::Discard);
    seatPlayers(replay.setup, false);
    engine_.adopt(std::move(taken));
    applyHandling();
    engine_.resume();
}

void Session::watch(GameKind kind)
{
    Setup setup = setupFor(kind);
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
}

void Session::makeWay(SavedGamePolicy policy)
{
    if (recorder_.isRecording())
        return;
    if (policy == SavedGamePolicy::KeepIfScored)
        recorder_.lookForSavedGame();
    if (policy == SavedGamePolicy::Discard || gameAtStake() == nullptr)
        recorder_.discardSavedGame();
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
    engine_.restart();
    if (watching_)
        engine_.submit(Unrank{});
}

void Session::beginGame()
{
    recordToBeat_ = watching_ ? std::nullopt : archive_.highScores().best(Table::of(engine_.match().setup()));
    beatsRecord_ = false;
}

void Session::followScore()
{
    const Match& match = engine_.match();
    const bool beats = recordToBeat_ && match.isRanked() && match.info().ranking == Ranking::Score
        && match.game().tally().score > recordToBeat_->score;
    if (!std::exchange(beatsRecord_, beats) && beats && engine_.state() == GameEngine::State::Running)
        emit recordBeaten();
}

void Session::togglePause()
{
    if (engine_.state() == GameEngine::State::Paused)
        engine_.resume();
    else
        engine_.pause();
}

void Session::interrupt()
{
    engine_.pause();
    input_.releaseAll();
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
