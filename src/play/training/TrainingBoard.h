#pragma once

#include "play/training/TrainingInput.h"

namespace fangkuai {

/// A board on which nothing falls, and the player's way to it. Its engine is its own, so nothing of it is recorded, and
/// an unfinished game stays as it is.
class TrainingBoard : public QObject {
    Q_OBJECT

public:
    TrainingBoard(const Preferences& preferences, const Clock& clock, QObject* parent = nullptr);

    /// With the player's handling.
    void start(const StartingPosition& position);
    void stop();
    /// Until the next start().
    void useDefaultHandling();
    /// While the player is in another window, it stands still and lets the computer rest.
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
