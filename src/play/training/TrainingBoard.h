#pragma once

#include "ai/moves/Plan.h"
#include "play/training/TrainingInput.h"

namespace fangkuai {

/// `TrainingBoard` is a board without gravity, together with the player's input to it. It has an engine of its own, so
/// nothing on it is recorded and an unfinished game stays as it is.
class TrainingBoard : public QObject {
    Q_OBJECT

public:
    TrainingBoard(const Preferences& preferences, const Clock& clock, QObject* parent = nullptr);

    /// Starts from \a position with the player's own handling. The \a rules must be whole, and like Modern.
    void start(const StartingPosition& position, RuleSet rules = rulesets::modern);
    void stop();
    /// Taps the keys that make \a placement, all at once. It does nothing if that is out of reach.
    void place(const Placement& placement);
    /// Replaces the player's handling with the default until the next start().
    void useDefaultHandling();
    /// Pauses the engine while the player is in another window, so that it uses no CPU time.
    void setAttended(bool attended);

    GameEngine& engine() { return engine_; }
    [[nodiscard]] const GameEngine& engine() const { return engine_; }
    [[nodiscard]] const Game& game() const { return engine_.match().game(); }
    TrainingInput& input() { return input_; }

private:
    const Preferences& preferences_;
    GameEngine engine_;
    TrainingInput input_;
    bool isAttended_ = false;
    bool hasPlayersHandling_ = true;
};

} // namespace fangkuai
