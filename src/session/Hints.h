#pragma once

#include "coach/HintFinder.h"
#include "engine/GameEngine.h"

namespace fangkuai {

/// Keeps a hint true to the first seat's board for as long as one is wanted.
class Hints : public QObject {
    Q_OBJECT

public:
    struct Hint {
        Piece placement;
        bool usesHold = false;
    };

    explicit Hints(GameEngine& engine, QObject* parent = nullptr);

    /// For the piece in play. The game no longer counts.
    void request();
    /// A hint for every piece, in editable games.
    void setContinuous(bool continuous);

    [[nodiscard]] bool isContinuous() const { return continuous_; }
    [[nodiscard]] const std::optional<Hint>& current() const { return current_; }

signals:
    void changed();

private:
    /// All that a hint depends on, the place of the falling piece apart.
    struct Situation {
        Board board;
        std::vector<PieceType> pieces;
        std::optional<PieceType> held;
        bool canHold = false;

        friend bool operator==(const Situation&, const Situation&) = default;
    };

    [[nodiscard]] std::optional<Situation> situationToHint() const;
    void follow();
    void forgetRequest();

    GameEngine& engine_;
    HintFinder finder_;
    bool continuous_ = false;
    bool requested_ = false;
    std::optional<Situation> situation_;
    std::optional<Hint> current_;
};

} // namespace fangkuai
