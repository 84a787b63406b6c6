#pragma once

#include "game/core/Board.h"

#include <span>
#include <vector>

namespace fangkuai {

/// Keeps the lanterns that are not yet free, or the dots of a picture that are not yet covered. Lanterns move with
/// their rows, and dots stay where they are.
class GoalCells {
public:
    GoalCells() = default;
    /// Takes \a cells in the order of Board::cells().
    explicit GoalCells(std::span<const Cell> cells);

    [[nodiscard]] const std::vector<Point>& open() const { return open_; }
    [[nodiscard]] int all() const { return all_; }
    [[nodiscard]] int done() const { return all_ - static_cast<int>(open_.size()); }

    /// Covers the dots under the \a piece that has just locked, and under all that is on the \a board now.
    void cover(const Cells& piece, const Board& board);
    /// Frees the lanterns in \a rows, lowers those above them, and returns where the freed ones were.
    std::vector<Point> removeRows(const Board::RowSet& rows);
    /// Lifts the lanterns with the garbage that has risen, of which there have been \a raisedRows in the whole game.
    void followGarbage(int raisedRows);

private:
    std::vector<Point> open_;
    int all_ = 0;
    int raisedRows_ = 0;
};

/// Whether \a dot is empty, and has a block somewhere above it.
bool isBuried(const Board& board, Point dot);

} // namespace fangkuai
