#pragma once

#include "ai/moves/Plan.h"
#include "game/core/Finesse.h"
#include "play/engine/GameEngine.h"

#include <map>

namespace fangkuai {

/// The tools of a game that allows edits: painting, setting the pieces, trying again, and finesse training.
class Practice : public QObject {
    Q_OBJECT

public:
    explicit Practice(GameEngine& engine, QObject* parent = nullptr);

    /// Not while the computer plays: in finesse training it would try the same keys for ever.
    [[nodiscard]] bool isActive() const;
    /// With only the pieces that the player can see or has named.
    [[nodiscard]] StartingPosition position() const;

    void setBrush(Cell colour);
    /// Adds \a cell to the stroke. One that begins on a cell of the brush's colour erases.
    void touch(Point cell, bool erase = false);
    /// Puts the stroke on the board, as one step to undo.
    void endStroke();
    /// For painting without a mouse.
    void setCursorShown(bool shown);
    void moveCursor(Point by);

    void setBoard(const Board& board);
    void load(const StartingPosition& position);
    void setHold(std::optional<PieceType> piece);
    /// Anything in \a letters that names no piece is passed over.
    void setQueue(const QString& letters);
    void setLevel(int level);
    void setFinesseTraining(bool on);

    /// Returns to the set-up.
    void retry();
    void setPiecesForRetry(Retry::Pieces pieces) { piecesForRetry_ = pieces; }
    void undo() { engine_.undo(); }
    /// Takes back whatever has been done with the piece in play, a hold included.
    void restartTurn();
    /// Presses the keys for \a placement. Returns false if it is out of reach.
    bool place(const Placement& placement);

    [[nodiscard]] Cell brush() const { return brush_; }
    [[nodiscard]] Retry::Pieces piecesForRetry() const { return piecesForRetry_; }
    [[nodiscard]] bool isTrainingFinesse() const { return training_; }
    [[nodiscard]] const std::map<Point, Cell>& stroke() const { return stroke_; }
    [[nodiscard]] std::optional<Point> cursor() const { return cursor_; }
    /// For the piece that training has just taken back.
    [[nodiscard]] const std::optional<std::vector<KeyUse>>& shorterInput() const { return shorterInput_; }

signals:
    void changed();
    /// The board or the pieces have been set, not played.
    void edited();

private:
    void edit(const Command& command);
    void submitQueue(std::vector<PieceType> pieces);
    void train(const Event& event);

    GameEngine& engine_;
    Cell brush_ = Cell::Garbage;
    Retry::Pieces piecesForRetry_ = Retry::Pieces::Same;
    std::map<Point, Cell> stroke_;
    std::optional<Point> cursor_;
    bool hasTypedQueue_ = false;
    bool training_ = false;
    std::optional<std::vector<KeyUse>> shorterInput_;
};

} // namespace fangkuai
