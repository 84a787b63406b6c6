#pragma once

#include "play/engine/GameEngine.h"
#include "play/engine/HintFinder.h"

namespace fangkuai {

/// Keeps a hint true to the viewpoint's board for as long as one is wanted.
class Hints : public QObject {
    Q_OBJECT

public:
    struct Hint {
        Piece placement;
        bool usesHold = false;
        /// To hold before the piece appears. Empty once it has.
        KeySet keysBeforeEntry{};
    };

    explicit Hints(GameEngine& engine, QObject* parent = nullptr);

    /// For the piece in play. Where frames count, there is no time to ask for each piece: it turns standing hints on,
    /// or off again. The game no longer counts.
    void request();
    /// A hint for every piece, in games that allow edits.
    void setContinuous(bool continuous);

    [[nodiscard]] bool isContinuous() const { return continuous_; }
    /// Every piece gets a hint, from the lock before it, until the next request or the end of the game.
    [[nodiscard]] bool isStanding() const;
    [[nodiscard]] const std::optional<Hint>& current() const { return current_; }

signals:
    void changed();

private:
    /// All that a hint depends on, the place of the falling piece apart.
    struct Position {
        Board board{};
        std::vector<PieceType> pieces{};
        std::optional<PieceType> held{};
        bool canHold = false;
        /// All that a standing hint goes by.
        int piecesPlaced = 0;

        friend bool operator==(const Position&, const Position&) = default;
    };

    [[nodiscard]] std::optional<Position> positionToHint() const;
    void follow();
    void followFlight();
    void startOver();
    void setStanding(bool standing);
    void forgetRequest();

    GameEngine& engine_;
    HintFinder finder_;
    bool continuous_ = false;
    bool requested_ = false;
    bool standing_ = false;
    /// When the hint was last checked for being in reach.
    FrameNumber checkedAt_ = 0;
    std::optional<Position> position_;
    std::optional<Hint> current_;
};

} // namespace fangkuai
