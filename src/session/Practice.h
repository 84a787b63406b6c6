#pragma once

#include "core/Finesse.h"
#include "engine/GameEngine.h"
#include "formats/Text.h"

#include <map>

namespace fangkuai {

/// The tools of a game that allows edits: painting, setting the queue, and finesse training.
class Practice : public QObject {
    Q_OBJECT

public:
    explicit Practice(GameEngine& engine, QObject* parent = nullptr);

    /// Adds \a cell to the stroke. One that begins on a filled cell erases.
    void touch(Point cell, bool erase = false);
    /// Puts the stroke on the board, as one step to undo.
    void endStroke();
    /// For painting without a mouse.
    void setCursorShown(bool shown);
    void moveCursor(Point by);

    void setBoard(const Board& board);
    /// Loads the first page, or changes nothing.
    [[nodiscard]] std::optional<Failure> loadFumen(const QString& text);
    /// Anything in \a letters that names no piece is passed over.
    void setQueue(const QString& letters);
    void setLevel(int level);
    void setFinesseTraining(bool on);

    [[nodiscard]] bool isTrainingFinesse() const { return training_; }
    [[nodiscard]] const std::map<Point, Cell>& stroke() const { return stroke_; }
    [[nodiscard]] std::optional<Point> cursor() const { return cursor_; }
    /// For the piece that training has just taken back.
    [[nodiscard]] const std::optional<std::vector<Stroke>>& shorterInput() const { return shorterInput_; }

signals:
    void changed();

private:
    [[nodiscard]] bool isActive() const;
    void submitQueue(std::vector<PieceType> pieces);
    void train(const Event& event);

    GameEngine& engine_;
    std::map<Point, Cell> stroke_;
    std::optional<Point> cursor_;
    bool hasTypedQueue_ = false;
    bool training_ = false;
    std::optional<std::vector<Stroke>> shorterInput_;
};

} // namespace fangkuai
