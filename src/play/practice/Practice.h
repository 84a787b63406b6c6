#pragma once

#include "ai/moves/Plan.h"
#include "game/core/Finesse.h"
#include "play/engine/GameEngine.h"

#include <map>

namespace fangkuai {

/// Provides the tools of a game that allows edits: painting, setting the pieces, trying again, and finesse training.
class Practice : public QObject {
    Q_OBJECT

public:
    explicit Practice(GameEngine& engine, QObject* parent = nullptr);

    /// Whether a person is playing a game that allows edits. The computer is excluded, because in finesse training it
    /// would try the same keys for ever.
    [[nodiscard]] bool isActive() const;
    /// Returns the current position, with only the pieces that the player can see or has typed.
    [[nodiscard]] StartingPosition position() const;

    void setBrush(Cell colour);
    /// Adds \a cell to the stroke. A stroke that begins on a cell of the brush's colour erases.
    void touch(Point cell, bool erase = false);
    /// Puts the stroke on the board, as one step to undo.
    void endStroke();
    /// Shows or hides the cursor with which the player paints without a mouse.
    void setCursorShown(bool shown);
    void moveCursor(Point by);

    void setBoard(const Board& board);
    void load(const StartingPosition& position);
    void setHold(std::optional<PieceType> piece);
    /// Sets the coming pieces. Any character in \a letters that names no piece is ignored.
    void setQueue(const QString& letters);
    void setLevel(int level);
    void setFinesseTraining(bool on);
    /// Sends the player garbage that rises at the next lock, as one step to undo.
    void sendGarbage();

    /// Goes back to the position that was last set up.
    void retry();
    void setPiecesForRetry(Retry::Pieces pieces) { piecesForRetry_ = pieces; }
    void undo() { engine_.undo(); }
    /// Takes back whatever has been done with the piece in play, a hold included.
    void restartTurn();
    /// Presses the keys for \a placement. Returns false if it is out of reach.
    bool place(const Placement& placement);

    [[nodiscard]] Cell brush() const { return brush_; }
    [[nodiscard]] Retry::Pieces piecesForRetry() const { return piecesForRetry_; }
    [[nodiscard]] bool isTrainingFinesse() const { return isTrainingFinesse_; }
    [[nodiscard]] const std::map<Point, Cell>& stroke() const { return stroke_; }
    [[nodiscard]] std::optional<Point> cursor() const { return cursor_; }
    /// Returns the shortest keys for the piece that finesse training has just taken back, if there is one.
    [[nodiscard]] const std::optional<std::vector<KeyUse>>& shorterInput() const { return shorterInput_; }

signals:
    void changed();
    /// The board or the pieces have been changed by an edit, rather than by play.
    void edited();

private:
    void edit(const Command& command);
    void submitQueue(std::vector<PieceType> pieces);
    void checkFinesse(const Event& event);

    GameEngine& engine_;
    Cell brush_ = Cell::Garbage;
    Retry::Pieces piecesForRetry_ = Retry::Pieces::Same;
    std::map<Point, Cell> stroke_;
    std::optional<Point> cursor_;
    bool hasTypedQueue_ = false;
    bool isTrainingFinesse_ = false;
    std::optional<std::vector<KeyUse>> shorterInput_;
};

} // namespace fangkuai
