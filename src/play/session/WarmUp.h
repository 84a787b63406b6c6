#pragma once

#include "play/engine/InputRouter.h"

namespace fangkuai {

class Preferences;

/// Lets the players of a match try their keys first, on boards where nothing falls and nothing counts. A player is
/// ready once they have dropped a piece.
class WarmUp : public QObject {
    Q_OBJECT

public:
    WarmUp(const Preferences& preferences, const Clock& clock, QObject* parent = nullptr);

    /// Seats the players as \a match does.
    void start(const Setup& match);
    void stop();
    /// Pauses the engine while the players are in another window, so that it uses no CPU time.
    void setAttended(bool attended);

    /// Whoever does not play at this computer is always ready.
    [[nodiscard]] bool isReady(Seat seat) const;
    [[nodiscard]] bool isPressed(Seat seat, Action action) const { return engine_.isDown(action, seat); }

    [[nodiscard]] const GameEngine& engine() const { return engine_; }
    InputRouter& input() { return input_; }

signals:
    void everyoneIsReady();

private:
    void follow(const Event& event);

    const Preferences& preferences_;
    GameEngine engine_;
    InputRouter input_;
    std::array<bool, allSeats.size()> hasDropped_{};
};

} // namespace fangkuai
