#include "window/shell/GameStarter.h"

#include "ai/exercises/Daily.h"
#include "data/storage/Profiles.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "window/kit/Prompts.h"

#include <QWidget>

namespace fangkuai {

GameStarter::GameStarter(const Context& context, QWidget& owner)
    : context_(context), owner_(owner), confirmations_(context.session, owner)
{
}

void GameStarter::play(Table table)
{
    context_.preferences.change([table](Options& options) { options.chooseVariant(table.kind, table.variant); });
    start(context_.session.setupFor(table.kind));
}

void GameStarter::practise()
{
    const GameSlot slot{GameKind::Practice};
    Setup setup = context_.session.setupFor(slot.kind);
    if (const Playthrough* waiting = context_.session.unfinishedGame(slot)) {
        const Match& match = waiting->match();
        if (match.setup().rules == setup.rules && match.setup().feed == setup.feed) {
            continueGame(slot);
            context_.session.pauseControl().resume();
            return;
        }
        const Game& game = match.game();
        setup.level = game.level();
        setup.start = {game.board(), game.knownPieces(), game.heldPiece()};
        setup.start.board.removeFullRows();
    }
    launch(setup);
}

void GameStarter::start(const Setup& setup)
{
    const GameSlot slot = GameSlot::of(setup);
    const auto begin = [this, setup] {
        // Two who have just played a stage together know their keys.
        const bool isNewPair = setup.isTogether() && !context_.session.engine().match().setup().isTogether();
        if (setup.info().hasTwoSeats() || isNewPair) {
            context_.session.leave();
            emit warmUpNeeded(setup);
        } else {
            launch(setup);
        }
    };
    confirmations_.beforeNewGame(slot, begin, [this, slot] { continueGame(slot); });
}

void GameStarter::launch(const Setup& setup)
{
    if (!exercises::dayOfRace(setup) && setup.kind != GameKind::Journey)
        context_.preferences.set(&Options::lastGame, setup.kind);
    emit boardNeeded();
    context_.session.play(setup);
}

void GameStarter::continueGame(GameSlot slot)
{
    if (slot == GameSlot{slot.kind} && slot.kind != GameKind::Journey)
        context_.preferences.set(&Options::lastGame, slot.kind);
    emit boardNeeded();
    context_.session.continueGame(slot);
}

void GameStarter::playAtOnce(GameKind kind)
{
    if (infoOf(kind).hasTwoSeats()) // The match may seat other players.
        context_.profiles.awaitRoster();
    context_.preferences.set(&Options::lastGame, kind);
    emit boardNeeded();
    context_.session.playAtLaunch(kind);
}

void GameStarter::watch(GameKind kind)
{
    confirmations_.beforeLeaving([this, kind] {
        emit boardNeeded();
        context_.session.watch(kind);
    });
}

/// One moment after another is tried in this way, so the last try is replaced without a question.
void GameStarter::playFromTranscript(const Transcript& transcript, Millis time)
{
    confirmations_.beforeLeaving([this, setup = transcript.setupFrom(transcript.turnAt(time))] {
        emit boardNeededOverViewer();
        context_.session.takeOver(Playthrough::takeOver({setup, currentDateTime()}, Millis::zero()));
    });
}

void GameStarter::takeOver(Millis time)
{
    if (const std::optional<TranscriptCursor>& imported = context_.replayPlayer.transcriptCursor()) {
        playFromTranscript(imported->transcript(), time);
        return;
    }
    const auto begin = [this](Playthrough taken) {
        emit boardNeeded();
        context_.session.takeOver(std::move(taken));
        // The player may have turned to something else while a long replay was being played through.
        if (isCovered(owner_) || !owner_.isActiveWindow())
            context_.session.interrupt();
    };
    const auto load = [this, time, begin] {
        const Animal animal = animalNumbered(context_.preferences.options().games[GameKind::Versus].variant).value();
        ReplayPlayer& player = context_.replayPlayer;
        player.loader().takeOver(player.replayCursor().replay(), time, animal, this, begin);
    };
    const GameSlot slot = GameSlot::of(context_.replayPlayer.replayCursor().replay().setup, true);
    confirmations_.beforeNewGame(slot, load, [this, slot] { continueGame(slot); });
}

} // namespace fangkuai

#include "moc_GameStarter.cpp"
