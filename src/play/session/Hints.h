#pragma once

#include "play/engine/GameEngine.h"
#include "play/engine/HintFinder.h"

namespace fangkuai {

/// Keeps a hint up to date with the viewpoint's board for as long as one is wanted.
class Hints : public QObject {
    Q_OBJECT

public:
    struct Hint {
        Piece placement;
        bool usesHold = false;
        /// The keys to hold before the piece appears. The set is empty once it has appeared.
        KeySet keysBeforeEntry{};
    };

    explicit Hints(GameEngine& engine, QObject* parent = nullptr);

    /// Asks for a hint for the piece in play, which makes the game unranked. A game that counts frames leaves no time
    /// to ask for each piece, so there this toggles hints for all pieces on or off.
    void request();
    /// Sets whether every piece gets a hint in games that allow edits.
    void setContinuous(bool continuous);
    /// Sets the level at which later hints are pitched.
    void setProficiency(coach::Proficiency proficiency) { finder_.setProficiency(proficiency); }

    [[nodiscard]] bool isContinuous() const { return continuous_; }
    /// Whether request() has toggled hints on. Until the next request or the end of the game, each piece then gets a
    /// hint as soon as the piece before it locks.
    [[nodiscard]] bool isToggledOn() const { return isToggledOn_; }
    [[nodiscard]] const std::optional<Hint>& current() const { return current_; }

signals:
    void changed();

private:
    /// Holds all that a hint depends on, except where the falling piece is.
    struct Position {
        Board board{};
        std::vector<PieceType> pieces{};
        std::optional<PieceType> held{};
        bool canHold = false;
        /// While hints are toggled on, this is the only field that is set.
        int piecesPlaced = 0;

        friend bool operator==(const Position&, const Position&) = default;
    };

    [[nodiscard]] std::optional<Position> positionToHint() const;
    void update();
    void recheckHint();
    void restartSearch();
    void setToggledOn(bool on);
    void forgetRequest();

    GameEngine& engine_;
    HintFinder finder_;
    bool continuous_ = false;
    bool requested_ = false;
    bool isToggledOn_ = false;
    /// The frame in which the hint was last checked for being in reach.
    FrameNumber checkedAt_ = 0;
    std::optional<Position> position_;
    std::optional<Hint> current_;
};

} // namespace fangkuai
