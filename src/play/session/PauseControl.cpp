#include "play/session/PauseControl.h"

#include <utility>

namespace fangkuai {

PauseControl::PauseControl(GameEngine& engine) : engine_(engine)
{
    connect(&engine, &GameEngine::stateChanged, this, &PauseControl::followState);
    connect(&engine, &GameEngine::started, this, [this] {
        own_ = engine_.state() == GameEngine::State::Paused ? PauseReasons(PauseReason::Asked) : PauseReasons();
        remote_ = {};
    });
}

void PauseControl::pause(PauseReason reason)
{
    // When the computer plays the local seat it needs neither the keyboard nor the window, so the rival need not wait.
    const bool isStandIn = engine_.match().isLinked() && engine_.match().seating().isWatched();
    // Unplugging a gamepad while a menu is open does not disturb the game.
    const bool isHarmless = reason == PauseReason::GamepadGone && ownReason() == PauseReason::Interrupted;
    if (engine_.isUnderway() && !isHarmless && (!isStandIn || reason == PauseReason::Asked))
        setOwnReasons(own_.with(PauseReasons(reason)));
}

void PauseControl::resume()
{
    emit resuming();
    dropOwnReasons();
}

void PauseControl::endInterruption()
{
    if (const std::optional<PauseReason> present = reason(); present && isInterruption(*present))
        resume();
}

void PauseControl::forgiveStall()
{
    engine_.OnDown();
    if (reason() != PauseReason::Asked)
        resume();
}

void PauseControl::setRemoteReason(std::optional<PauseReason> reason)
{
    remote_ = reason ? PauseReasons(*reason) : PauseReasons();
}

void PauseControl::apply()
{
    if (own_.with(remote_).first())
        engine_.pause();
    else
        engine_.resume();
}

std::optional<PauseReason> PauseControl::reason() const
{
    if (engine_.state() != GameEngine::State::Paused)
        return std::nullopt;
    return own_.with(remote_).first().value_or(PauseReason::Asked);
}

bool PauseControl::canResume() const
{
    const std::optional<PauseReason> present = reason();
    return present && allowsResuming(*present);
}

void PauseControl::setOwnReasons(PauseReasons reasons)
{
    const bool differs = std::exchange(own_, reasons) != reasons;
    apply();
    if (differs && engine_.isUnderway())
        emit ownReasonsChanged();
}

/// The engine pauses by itself after a stall, which then becomes a reason like any other.
void PauseControl::followState(GameEngine::State state)
{
    if (state == GameEngine::State::Paused && engine_.stall() > Millis::zero())
        setOwnReasons(PauseReasons(engine_.stall() < shortestSleep ? PauseReason::Stall : PauseReason::Sleep));
}

} // namespace fangkuai

#include "moc_PauseControl.cpp"
