#pragma once

#include "ai/bot/Levels.h"
#include "base/Worker.h"
#include "play/engine/GameEngine.h"

#include <QPointer>
#include <QTimer>

namespace fangkuai {

/// For as long as it exists, plays one seat of whatever game the engine runs, by pressing keys as a person does.
/// Until told otherwise it plays at the highest level.
class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    ComputerPlayer(GameEngine& engine, Seat seat, QObject* parent = nullptr);
    ~ComputerPlayer() override;

    /// Whether it is waiting for a plan.
    [[nodiscard]] bool isThinking() const { return turn_ && !pilot_; }

public slots:
    /// As an opponent, within bot::levelRange.
    void playAtLevel(int level);
    /// At full strength, within bot::speedRange. Strong gravity makes it faster, and rules without a drop slower.
    /// In games that count frames it only decides when Down is held: the hands stay a person's.
    void playAtSpeed(double piecesPerSecond);

private:
    /// Tells one piece from the next.
    struct Turn {
        int round = 0;
        int piecesPlaced = 0;

        friend bool operator==(Turn, Turn) = default;
    };

    /// None unless the game runs and this seat has a piece to plan for.
    [[nodiscard]] std::optional<Turn> currentTurn() const;
    [[nodiscard]] const Game& game() const { return engine_->match().game(seat_); }

    void follow();
    void abandonTurn();
    void think();
    void act();
    void changeKey(KeyChange key);
    void releaseKeys();

    QPointer<GameEngine> engine_;
    Seat seat_;
    bot::Skill skill_ = bot::skillAtLevel(bot::levelRange.most);

    std::optional<Turn> turn_;
    Duration turnBeganAt_{};
    std::optional<bot::Pilot> pilot_;
    /// In game time.
    Duration actAt_ = never;
    /// The engine keeps a key down through pauses and new games, until it is released.
    KeySet keysDown_;

    QTimer timer_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
