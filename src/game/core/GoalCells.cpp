#include "game/core/GoalCells.h"

#include <algorithm>
#include <utility>

namespace fangkuai {

GoalCells::GoalCells(std::span<const Cell> cells)
{
    for (int index = 0; index < std::ssize(cells); ++index) {
        if (cells[index] != Cell::Empty)
            open_.push_back({index % Board::width, index / Board::width});
    }
    all_ = static_cast<int>(open_.size());
}

void GoalCells::cover(const Cells& piece, const Board& board)
{
    std::erase_if(open_, [&](Point dot) { return board.isBlocked(dot) || std::ranges::count(piece, dot) > 0; });
}

std::vector<Point> GoalCells::removeRows(const Board::RowSet& rows)
{
    std::vector<Point> freed;
    for (const Point lantern : std::exchange(open_, {})) {
        const auto removedBelow = static_cast<int>((rows << (Board::height - lantern.y)).count());
        if (rows[lantern.y])
            freed.push_back(lantern);
        else
            open_.push_back({lantern.x, lantern.y - removedBelow});
    }
    return freed;
}

void GoalCells::followGarbage(int raisedRows)
{
    const int rows = raisedRows - std::exchange(raisedRows_, raisedRows);
    for (Point& lantern : open_)
        lantern.y = std::min(lantern.y + rows, Board::height - 1);
}

bool isBuried(const Board& board, Point dot)
{
    for (int y = dot.y; y < Board::height; ++y) {
        if (board.isBlocked({dot.x, y}))
            return y > dot.y;
    }
    return false;
}

} // namespace fangkuai
