#pragma once

#include "game/core/Rules.h"

#include <bit>

namespace fangkuai {

/// A set of cells in one column, or a set of rows. Bit y stands for row y.
using Column = std::uint32_t;
using Heights = std::array<int, Board::width>;

/// Adds up the bits in pairs, then in fours, then in bytes. Compilers know this form, and make it one instruction where
/// there is one. Elsewhere std::popcount would be a slower library call.
constexpr int countBits(std::uint64_t bits)
{
    bits -= bits >> 1 & 0x5555'5555'5555'5555;
    bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56);
}

/// This is faster than countBits() if only one or two bits are set.
constexpr int countFewBits(Column bits)
{
    int count = 0;
    for (; bits != 0; bits &= bits - 1)
        ++count;
    return count;
}

constexpr Column rowsBelow(int y)
{
    return static_cast<Column>((std::uint64_t{1} << y) - 1);
}

constexpr int heightOf(Column column)
{
    // The extra bit spares a branch for the empty column.
    return 63 - std::countl_zero(std::uint64_t{column} << 1 | 1);
}

/// A board without colours, as one word for each column. Its top is far above where a piece can lock and survive.
///
///     row 2   # . .
///     row 1   . . #      The columns are 0b101, 0b001 and 0b011.
///     row 0   # # #
///
/// So a column's height is the position of its top bit, and the full rows are the AND of all columns.
class Field {
public:
    static constexpr int width = Board::width;
    static constexpr int height = 32;

    Field() = default;
    explicit Field(const Board& board);

    [[nodiscard]] Column operator[](int x) const { return columns_[x]; }
    [[nodiscard]] bool isFilled(Point cell) const { return (columns_[cell.x] >> cell.y & 1) != 0; }
    [[nodiscard]] Heights heights() const
    {
        Heights heights;
        for (int x = 0; x < width; ++x)
            heights[x] = heightOf(columns_[x]);
        return heights;
    }
    /// Returns the empty cells of column \a x that have a filled one somewhere above.
    [[nodiscard]] Column holes(int x) const { return ~columns_[x] & rowsBelow(heightOf(columns_[x])); }
    /// Adding 1 carries through the solid cells at the bottom of a column and clears them, so the AND keeps just the
    /// cells above the lowest hole: 0b1011 & 0b1100 is 0b1000.
    [[nodiscard]] bool hasHoles(int x) const { return (columns_[x] & (columns_[x] + 1)) != 0; }
    [[nodiscard]] int holeCount() const;
    [[nodiscard]] bool hasAnyHole() const
    {
        Column roofs = 0;
        for (const Column column : columns_)
            roofs |= column & (column + 1);
        return roofs != 0;
    }
    [[nodiscard]] int stackHeight() const
    {
        Column any = 0;
        for (const Column column : columns_)
            any |= column;
        return heightOf(any);
    }
    /// Returns the rows that are full in every column except perhaps \a x.
    [[nodiscard]] Column rowsFullBut(int x) const
    {
        Column rows = ~Column{0};
        for (int other = 0; other < width; ++other)
            rows &= other == x ? ~Column{0} : columns_[other];
        return rows;
    }
    [[nodiscard]] Column fullRows() const
    {
        Column full = ~Column{0};
        for (const Column column : columns_)
            full &= column;
        return full;
    }
    [[nodiscard]] std::uint64_t hash() const;

    /// Fills the cells at \a offsets from \a origin, and returns the full rows.
    Column fill(const Cells& offsets, Point origin = {})
    {
        for (const Point offset : offsets)
            columns_[origin.x + offset.x] |= Column{1} << (origin.y + offset.y);
        return fullRows();
    }
    /// Fills the cells like fill(), and then removes the full rows and returns them.
    Column lock(const Cells& offsets, Point origin = {})
    {
        const Column full = fill(offsets, origin);
        if (full != 0)
            removeRows(full);
        return full;
    }
    Column lock(const Rules& rules, const Piece& piece)
    {
        return lock(rules.orientation(piece.type, piece.rotation).offsets, piece.origin);
    }
    void removeRows(Column rows);
    void removeBottomRows(int count)
    {
        for (Column& column : columns_)
            column >>= count;
    }

    friend bool operator==(const Field&, const Field&) = default;

private:
    std::array<Column, width> columns_{};
};

} // namespace fangkuai
