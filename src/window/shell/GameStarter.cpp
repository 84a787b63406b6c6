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

void GameStarter::start(const Setup& setup)
{
    const GameSlot slot = GameSlot::of(setup);
    const auto begin = [this, setup] {
        if (setup.info().hasTwoSeats()) {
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
    if (!exercises::dayOfRace(setup))
        context_.preferences.set(&Options::lastGame, setup.kind);
    emit boardNeeded();
    context_.session.play(setup);
}

void GameStarter::continueGame(GameSlot slot)
{
    if (slot == GameSlot{slot.kind})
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

void GameStarter::takeOver(Millis time)
{
    const auto begin = [this](Playthrough taken) {
        emit boardNeeded();
        context_.session.takeOver(std::move(taken));
        // The player may have turned to something else while a long replay was being played through.
        if (isCovered(owner_) || !owner_.isActiveWindow())
            context_.session.interrupt();
    };
    const auto load = [this, time, begin] {
        const int computerLevel = context_.preferences.options().games[GameKind::Versus].variant;
        ReplayPlayer& player = context_.replayPlayer;
        player.loader().takeOver(player.replayCursor().replay(), time, computerLevel, this, begin);
    };
    const GameSlot slot = GameSlot::of(context_.replayPlayer.replayCursor().replay().setup, true);
    confirmations_.beforeNewGame(slot, load, [this, slot] { continueGame(slot); });
}

} // namespace fangkuai

#include "moc_GameStarter.cpp"
