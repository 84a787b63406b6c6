#pragma once

#include "game/core/Rules.h"

#include <bit>

namespace fangkuai {

/// Bit y stands for row y.
using Column = std::uint32_t;
using Heights = std::array<int, Board::width>;

/// std::popcount is a library call unless the build may assume a recent processor.
constexpr int countBits(Column bits)
{
    bits -= bits >> 1 & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0FU;
    bits += bits >> 8; // Shifts, as plain SSE2 cannot multiply whole words.
    return static_cast<int>((bits + (bits >> 16)) & 0x3FU);
}

/// Faster than countBits() for one or two.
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

/// A board as one word for each column, without colours. It ends far above where a piece can lock and live.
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
    /// The empty cells of column \a x that have a filled one somewhere above.
    [[nodiscard]] Column holes(int x) const { return ~columns_[x] & rowsBelow(heightOf(columns_[x])); }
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
    /// The rows that are full if column \a x is.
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
    /// Like fill(), and removes those rows.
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
