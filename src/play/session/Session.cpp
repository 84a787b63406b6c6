#include "play/session/Session.h"

#include "ai/exercises/Daily.h"
#include "data/profile/Awards.h"
#include "data/storage/Preferences.h"
#include "play/engine/ComputerPlayer.h"
#include "play/engine/Pointing.h"
#include "play/session/RemotePlayer.h"

#include <utility>

namespace fangkuai {
namespace {

bool hasProgress(const Playthrough& playthrough)
{
    return playthrough.match().game().tally().score > 0 || playthrough.canUndo();
}

} // namespace

Session::Session(Preferences& preferences, Archive& archive, const Clock& clock, QObject* parent)
    : QObject(parent),
      preferences_(preferences),
      archive_(archive),
      clock_(clock),
      engine_(clock, this),
      pauseControl_(engine_),
      recorder_(engine_, archive, preferences),
      input_(engine_),
      hints_(engine_)
{
    input_.setBindings(Bindings(preferences.options().keys));
    applyDevices();
    connect(&preferences, &Preferences::changed, this, &Session::applyOptions);
    connect(&recorder_, &Recorder::finished, this, &Session::finishGame);
    connect(&recorder_, &Recorder::savedGamesFound, this, &Session::followSavedGames);
    connect(&archive, &Archive::highScoresChanged, this, &Session::updateRecordToBeat);
    connect(&engine_, &GameEngine::started, this, &Session::beginGame);
    connect(&engine_, &GameEngine::scoreChanged, this, &Session::followScore);
}

Session::~Session() = default;

Setup Session::seeded(Setup setup) const
{
    if (seed_ && !exercises::dayOfRace(setup)) {
        setup.seed = *seed_;
        setup.seedChosen = true;
    }
    return setup;
}

Setup Session::setupFor(GameKind kind) const
{
    return seeded(preferences_.options().setupFor(kind, roster_));
}

Setup Session::setupFor(const Setup& stage) const
{
    return seeded(preferences_.options().seatedIn(stage, roster_));
}

void Session::playAtLaunch(GameKind kind)
{
    play(setupFor(kind));
    recorder_.lookForSavedGames();
}

void Session::play(Setup setup)
{
    preferences_.options().giveHandling(setup.seating, roster_);
    vacate(GameSlot::of(setup));
    seatPlayers(setup.seating);
    engine_.start(setup);
}

void Session::takeOver(Playthrough taken)
{
    vacate(GameSlot::of(taken.match()));
    playTakenOver(std::move(taken));
}

void Session::playTakenOver(Playthrough taken)
{
    seatPlayers(taken.match().seating());
    engine_.adopt(std::move(taken));
    applyHandling();
    pauseControl_.resume();
}

void Session::watch(GameKind kind)
{
    Options options = preferences_.options();
    options.opponent = Opponent::Computer;
    options.terms = {};
    Setup setup = seeded(options.setupFor(kind));
    setup.seating[setup.seating.viewpoint] = {Occupant::Kind::Computer};
    putGameAside();
    seatPlayers(setup.seating);
    engine_.start(setup);
}

void Session::playRemote(net::Pairing pairing)
{
    leave();
    Seating seating{.viewpoint = pairing.ownSeat};
    seating[pairing.ownSeat] = {standIn_ ? Occupant::Kind::Computer : Occupant::Kind::Local, standIn_};
    seating[opposite(pairing.ownSeat)] = {Occupant::Kind::Remote};
    seatPlayers(seating);
    remote_ = std::make_unique<RemotePlayer>(engine_, pauseControl_, clock_, std::move(pairing),
                                             seating[seating.viewpoint], seed_);
    connect(remote_.get(), &RemotePlayer::changed, this, &Session::remoteChanged);
    connect(remote_.get(), &RemotePlayer::matchAboutToStart, this, &Session::remoteMatchAboutToStart);
    remote_->begin();
}

void Session::dropRemotePlayer()
{
    if (remote_)
        remote_->leave();
    remote_.reset();
}

void Session::continueGame(GameSlot slot)
{
    if (isPlayingIn(slot) || recorder_.savedGame(slot) == nullptr)
        return;
    putGameAside();
    resumeSavedGame(slot);
}

void Session::resumeSavedGame(GameSlot slot)
{
    seatPlayers(recorder_.savedGame(slot)->match().seating());
    recorder_.resumeSavedGame(slot, roster_);
    applyHandling();
}

void Session::putGameAside()
{
    dropRemotePlayer();
    recorder_.suspend();
    computers_ = {};
}

void Session::leave()
{
    input_.releaseAll();
    putGameAside();
    recorder_.lookForSavedGames();
    archive_.retry();
    preferences_.save();
}

void Session::releaseGames()
{
    input_.releaseAll();
    putGameAside();
    recorder_.releaseSavedGames();
}

bool Session::isPlayingIn(GameSlot slot) const
{
    return recorder_.isRecording() && !remote_ && GameSlot::of(engine_.match()) == slot;
}

/// A game that is underway in \a slot needs no discarding here, because the engine's next start ends its recording.
void Session::vacate(GameSlot slot)
{
    if (isPlayingIn(slot))
        return;
    putGameAside();
    recorder_.discardSavedGame(slot);
}

/// A game may have been started before the saved ones were read, as `--play` does.
void Session::followSavedGames()
{
    const GameSlot slot = GameSlot::of(engine_.match());
    if (const Playthrough* saved = isPlayingIn(slot) ? recorder_.savedGame(slot) : nullptr) {
        if (!hasProgress(*saved))
            recorder_.discardSavedGame(slot);
        else if (slot.isWaitingBoard() && !hasProgress(engine_.playthrough()))
            resumeSavedGame(slot);
    }
    emit savedGamesFound();
}

const Playthrough* Session::unfinishedGame(GameSlot slot) const
{
    return isPlayingIn(slot) ? &engine_.playthrough() : recorder_.savedGame(slot);
}

const Match* Session::gameAtStake(GameSlot slot) const
{
    const Playthrough* atStake = unfinishedGame(slot);
    return atStake != nullptr && (hasProgress(*atStake) || !isPlayingIn(slot)) ? &atStake->match() : nullptr;
}

const Playthrough* Session::savedGame() const
{
    return recorder_.savedGames().isEmpty() ? nullptr : &recorder_.savedGames().last().playthrough;
}

void Session::seatPlayers(const Seating& next)
{
    // A key that is down may belong to another seat, or to none, in the next game.
    if (next.seatsOf(Occupant::Kind::Local) != seating().seatsOf(Occupant::Kind::Local))
        input_.releaseAll();
    computers_ = {};
    for (const Seat seat : next.seatsOf(Occupant::Kind::Computer)) {
        auto& computer = computers_[indexOf(seat)] = std::make_unique<ComputerPlayer>(engine_, seat);
        if (const std::optional<Animal> animal = next[seat].animal)
            computer->playAs(*animal);
        else
            computer->playAtSpeed(watchSpeed_);
    }
}

void Session::restart()
{
    if (!offersRestart())
        return;
    if (remote_) {
        remote_->askForRematch();
        return;
    }
    if (engine_.match().takenOverAt()) {
        playTakenOver(Playthrough::backToTakeOver(engine_.playthrough().replay()));
        return;
    }
    // The seed is applied again, because a continued game may have been dealt from another one.
    engine_.start(seeded(engine_.setupForRestart()));
}

void Session::tap(Action action)
{
    engine_.press(action, seating().viewpoint);
    engine_.release(action, seating().viewpoint);
}

void Session::place(const Placement& placement)
{
    // The route must begin where the piece has fallen to by now, and is worthless if that piece has locked.
    const int pieces = engine_.match().game().tally().pieces;
    engine_.OnDown();
    if (engine_.match().game().tally().pieces == pieces && engine_.match().game().piece())
        tapOut(engine_, placement, preferences_.options().handlingAt(seating(), seating().viewpoint, roster_),
               [this](Action action) { tap(action); });
}

void Session::endGame()
{
    if (offersEnding())
        engine_.submit(Resign{}, seating().viewpoint);
}

void Session::beginGame()
{
    beatsRecord_ = false;
    recordToBeat_.reset();
    updateRecordToBeat();
    if (remote_)
        applyHandling();
    else if (!isWatching())
        noteActivity(Activity::BeganGame);
}

void Session::finishGame(const Result& result)
{
    input_.releaseAll();
    if (!isWatching() && (!seating().isShared() || !result.isSomeoneElses()))
        preferences_.change([&](Options& options) { options.countGame(result.table.kind); });
    if (!isWatching() && !remote_)
        noteActivity(Activity::FinishedGame);
    emit finished(result);
}

void Session::noteActivity(Activity usual)
{
    preferences_.set(&Options::lastActivity, isStage() ? Activity::Journey : usual);
}

/// This also runs when the high scores change, because they may still be loading when a game begins.
void Session::updateRecordToBeat()
{
    if (!isWatching() && engine_.isUnderway())
        recordToBeat_ = archive_.bests().best(Table::of(engine_.match().setup()));
}

void Session::followScore()
{
    const bool beats = recordToBeat_ && hasPassed(engine_.match(), *recordToBeat_);
    if (!std::exchange(beatsRecord_, beats) && beats && engine_.state() == GameEngine::State::Running)
        emit recordBeaten();
}

void Session::interrupt(PauseReason reason)
{
    pauseControl_.pause(reason);
    input_.releaseAll();
}

void Session::setWatchSpeed(double piecesPerSecond)
{
    watchSpeed_ = piecesPerSecond;
    if (const auto& watched = computers_[indexOf(seating().viewpoint)])
        watched->playAtSpeed(piecesPerSecond);
}

bool Session::offersRestart() const
{
    return remote_ ? remote_->isConnected() && !engine_.isUnderway() : engine_.state() != GameEngine::State::Idle;
}

bool Session::offersHints() const
{
    // The computer knows how to clear rows, but not how to paint.
    const bool isPicture = std::holds_alternative<goals::FillPicture>(engine_.match().setup().goal);
    return engine_.isUnderway() && seating().isLocal(seating().viewpoint) && !seating().isShared() && !remote_
        && !isPicture;
}

bool Session::offersUndo() const
{
    return offersHints() && engine_.match().info().allowsUndo;
}

bool Session::offersEdits() const
{
    return offersHints() && engine_.match().info().allowsEdits;
}

bool Session::offersEnding() const
{
    const Match& match = engine_.match();
    return !isWatching() && engine_.isUnderway() && match.info().canBeEnded() && match.game().tally().score > 0;
}

void Session::applyHandling()
{
    for (const Seat seat : seating().seatsOf(Occupant::Kind::Local)) {
        const Handling handling = preferences_.options().handlingAt(seating(), seat, roster_);
        if (engine_.match().game(seat).handling() != handling)
            engine_.submit(handling, seat);
    }
}

void Session::applyDevices()
{
    const auto& [left, right] = preferences_.options().sides;
    input_.setDevices({left.device, right.device});
}

void Session::applyOptions(const Options& before)
{
    const Options& options = preferences_.options();
    if (options.keys != before.keys)
        input_.setBindings(Bindings(options.keys));
    if (options.handling != before.handling || options.sides != before.sides)
        applyHandling();
    applyDevices();
}

} // namespace fangkuai

#include "moc_Session.cpp"
