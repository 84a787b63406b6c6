#pragma once

#include "play/engine/GameEngine.h"
#include "play/session/PauseReasons.h"

namespace fangkuai {

/// Keeps the reasons for which a game is paused, and lets the game run only while there are none. A reason is either
/// this computer's own or, in a network match, comes from the other computer.
class PauseControl : public QObject {
    Q_OBJECT

public:
    /// A stall this long is taken for the computer's sleep.
    static constexpr std::chrono::seconds shortestSleep{10};

    explicit PauseControl(GameEngine& engine);

    /// Adds a reason of this computer's own, if a game is underway.
    void pause(PauseReason reason = PauseReason::Asked);
    /// Drops this computer's own reasons, and asks a rival who is only in another window to go on too.
    void resume();
    /// Resumes if the game was paused only because a menu, a dialog or another window took the keyboard.
    void endInterruption();
    /// Ends a pause that slow work on this thread has caused, or is about to cause.
    void forgiveStall();
    /// Drops this computer's own reasons, and asks nothing of a rival.
    void dropOwnReasons() { setOwnReasons({}); }

    /// Sets the other computer's reason for a pause. It takes effect at the next apply().
    void setRemoteReason(std::optional<PauseReason> reason);
    /// Pauses the engine if any reason holds, and resumes it otherwise.
    void apply();

    /// Returns the reason that is shown to the player, or nothing if the game is not paused.
    [[nodiscard]] std::optional<PauseReason> reason() const;
    /// Returns the first of this computer's own reasons, which is the one that is sent to the rival.
    [[nodiscard]] std::optional<PauseReason> ownReason() const { return own_.first(); }
    [[nodiscard]] bool canResume() const;

signals:
    void ownReasonsChanged();
    /// resume() was called, and is about to act.
    void resuming();

private:
    void setOwnReasons(PauseReasons reasons);
    void followState(GameEngine::State state);

    GameEngine& engine_;
    PauseReasons own_;
    PauseReasons remote_;
};

} // namespace fangkuai
