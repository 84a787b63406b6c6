#include "game/core/Board.h"

#include <algorithm>

namespace fangkuai {

Board::Board(std::span<const Cell> cells)
{
    for (int i = 0; i < std::ssize(cells); ++i)
        set({i % width, i / width}, cells[i]);
}

bool Board::roofs(const Cells& cells) const
{
    return std::ranges::any_of(cells, [this](Point p) {
        for (int y = p.y + 1; y < height; ++y) {
            if (isBlocked({p.x, y}))
                return true;
        }
        return false;
    });
}

int Board::stackHeight() const
{
    int rows = height;
    while (rows > 0 && masks_[rows - 1] == 0)
        --rows;
    return rows;
}

int Board::filledRows() const
{
    return height - static_cast<int>(std::ranges::count(masks_, 0));
}

int Board::garbageRows() const
{
    const auto hasGarbage = [](const auto& row) { return std::ranges::find(row, Cell::Garbage) != row.end(); };
    return static_cast<int>(std::ranges::count_if(cells_, hasGarbage));
}

Board::RowSet Board::fullRows() const
{
    RowSet rows;
    for (int y = 0; y < height; ++y)
        rows[y] = masks_[y] == fullRow;
    return rows;
}

bool Board::hasFullGarbageRow() const
{
    for (int y = 0; y < height; ++y) {
        if (masks_[y] == fullRow && std::ranges::count(cells_[y], Cell::Garbage) > 0)
            return true;
    }
    return false;
}

std::vector<Cell> Board::cells() const
{
    std::vector<Cell> all;
    for (const auto& row : std::span(cells_).first(stackHeight()))
        all.insert(all.end(), row.begin(), row.end());
    return all;
}

void Board::set(Point p, Cell cell)
{
    if (!contains(p))
        return;
    cells_[p.y][p.x] = cell;
    const unsigned bit = 1U << p.x;
    masks_[p.y] = static_cast<RowMask>(cell == Cell::Empty ? masks_[p.y] & ~bit : masks_[p.y] | bit);
}

void Board::place(const Cells& cells, PieceType type, int keptRows)
{
    for (const Point p : cells) {
        if (p.y < keptRows)
            set(p, cellOf(type));
    }
}

void Board::removeFullRows()
{
    int kept = 0;
    for (int y = 0; y < height; ++y) {
        if (masks_[y] != fullRow) {
            cells_[kept] = cells_[y];
            masks_[kept++] = masks_[y];
        }
    }
    for (; kept < height; ++kept) {
        cells_[kept] = {};
        masks_[kept] = 0;
    }
}

bool Board::raiseGarbageRow(int holeColumn)
{
    const bool hadRoom = masks_.back() == 0;
    std::shift_right(cells_.begin(), cells_.end(), 1);
    std::shift_right(masks_.begin(), masks_.end(), 1);
    for (int x = 0; x < width; ++x)
        set({x, 0}, x == holeColumn ? Cell::Empty : Cell::Garbage);
    return hadRoom;
}

} // namespace fangkuai
