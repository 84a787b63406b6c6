#pragma once

#include "game/core/Vocabulary.h"

#include <bitset>
#include <span>
#include <vector>

namespace fangkuai {

/// The grid of locked cells. The walls and the floor block a piece, but nothing above the top row does.
class Board {
public:
    static constexpr int width = 10;
    static constexpr int height = 40;

    /// Bit x is set where column x is filled.
    using RowMask = std::uint16_t;
    static constexpr RowMask fullRow = (1U << width) - 1;
    using RowSet = std::bitset<height>;

    Board() = default;
    /// Takes \a cells row by row from the floor, as cells() returns them.
    explicit Board(std::span<const Cell> cells);

    static constexpr bool contains(Point p) { return p.x >= 0 && p.x < width && p.y >= 0 && p.y < height; }

    [[nodiscard]] Cell at(Point p) const { return contains(p) ? cells_[p.y][p.x] : Cell::Empty; }
    [[nodiscard]] RowMask rowMask(int y) const { return y < height ? masks_[y] : RowMask{0}; }
    [[nodiscard]] bool isBlocked(Point p) const
    {
        return p.x < 0 || p.x >= width || p.y < 0 || (rowMask(p.y) >> p.x & 1) != 0;
    }
    [[nodiscard]] bool fits(const Cells& cells) const
    {
        return !isBlocked(cells[0]) && !isBlocked(cells[1]) && !isBlocked(cells[2]) && !isBlocked(cells[3]);
    }
    /// Whether a locked cell lies anywhere above one of \a cells.
    [[nodiscard]] bool roofs(const Cells& cells) const;
    [[nodiscard]] int stackHeight() const;
    /// Counts the rows that have at least one filled cell.
    [[nodiscard]] int filledRows() const;
    [[nodiscard]] int garbageRows() const;
    [[nodiscard]] RowSet fullRows() const;
    [[nodiscard]] bool hasFullGarbageRow() const;
    /// Returns the cells row by row from the floor, up to the top of the stack.
    [[nodiscard]] std::vector<Cell> cells() const;

    void set(Point p, Cell cell);
    /// Fills \a cells in the colour of \a type, leaving out any that lie above the lowest \a keptRows. Full rows stay.
    void place(const Cells& cells, PieceType type, int keptRows = height);
    void removeFullRows();
    /// Pushes a garbage row in under the stack. Returns false if that pushed a cell off the top.
    bool raiseGarbageRow(int holeColumn);

    friend bool operator==(const Board&, const Board&) = default;

private:
    std::array<std::array<Cell, width>, height> cells_{};
    std::array<RowMask, height> masks_{};
};

} // namespace fangkuai
