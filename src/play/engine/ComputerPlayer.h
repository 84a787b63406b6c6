#pragma once

#include "ai/people/Animals.h"
#include "base/Worker.h"
#include "play/engine/GameEngine.h"

#include <QPointer>
#include <QTimer>

namespace fangkuai {

/// For as long as it exists, plays one seat of whatever game the engine runs, by pressing keys as a person does.
/// Until told otherwise it plays as the strongest animal.
class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    ComputerPlayer(GameEngine& engine, Seat seat, QObject* parent = nullptr);
    ~ComputerPlayer() override;

    /// Whether a search for the current piece's plan is still running.
    [[nodiscard]] bool isThinking() const { return turn_ && (!pilot_ || isReconsidering_); }

public slots:
    void playAs(fangkuai::Animal animal);
    /// Plays at full strength and at the given speed, which must be within bot::speedRange. Strong gravity makes it
    /// faster, and rules without a drop make it slower. In games that count frames, the speed only decides when Down is
    /// held, and the other keys are pressed no faster than a person could.
    void playAtSpeed(double piecesPerSecond);

private:
    /// Identifies the piece that is being played.
    struct Turn {
        int round = 0;
        int piecesPlaced = 0;

        friend bool operator==(Turn, Turn) = default;
    };

    /// Returns nothing unless the game is running and this seat has a piece to plan for.
    [[nodiscard]] std::optional<Turn> currentTurn() const;
    [[nodiscard]] const Game& game() const { return engine_->match().game(seat_); }
    [[nodiscard]] people::Character character() const;
    /// Decides on the worker, and then calls \a follow with the decision.
    void think(const Position& position, const std::function<void(const people::Decision&)>& follow);

    void followEngine();
    void abandonTurn();
    void startSearch();
    void act();
    void changeKey(KeyChange key);
    void releaseKeys();

    QPointer<GameEngine> engine_;
    Seat seat_;
    /// An animal, or the pieces a second to play at full strength.
    std::variant<Animal, double> role_ = allAnimals.back();

    std::optional<Turn> turn_;
    Duration turnBeganAt_{};
    std::optional<bot::Pilot> pilot_;
    bool isReconsidering_ = false;
    /// The pace for the piece that the pilot is playing.
    bot::Pace pace_;
    /// The game time at which act() is next due.
    Duration actAt_ = never;
    /// These keys must be released explicitly, because the engine keeps them down through pauses and new games.
    KeySet keysDown_;

    QTimer timer_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
