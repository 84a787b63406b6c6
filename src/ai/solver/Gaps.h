#pragma once

#include "ai/moves/Field.h"

namespace fangkuai::solver {

/// A set of cells in the lowest eight rows, as a byte for each column. The cells have these bits:
///
///             left                   right
///     row 7   7  15  23 ... 63       7  15
///     row 1   1   9  17 ... 57       1   9
///     row 0   0   8  16 ... 56       0   8
///
/// So a shift by 8 moves a column, a shift by 1 moves a row, and multiplying a byte by bottomRow copies it to every
/// column. In a search, the set holds the cells that are still to be filled. As no row is full, it also says how many
/// rows are left.
struct Gaps {
    static constexpr int columnBits = 8;
    static constexpr std::uint64_t bottomRow = 0x0101010101010101;

    /// Columns 0 to 7.
    std::uint64_t left = 0;
    /// Columns 8 and 9.
    std::uint64_t right = 0;

    /// Returns the empty cells of the lowest \a rows rows, or nothing if it is plain that no pieces can fill just
    /// those.
    static std::optional<Gaps> toFill(const Field& field, int rows);
    /// Returns \a shape, which has four columns, with its first column moved to column \a x.
    static constexpr Gaps at(std::uint32_t shape, int x)
    {
        const int shift = x * columnBits;
        const std::uint64_t wide = shape;
        return shift < 64 ? Gaps{wide << shift, wide >> 1 >> (63 - shift)} : Gaps{0, wide << (shift - 64)};
    }

    [[nodiscard]] constexpr bool isEmpty() const { return (left | right) == 0; }
    [[nodiscard]] constexpr Column column(int x) const { return (x < 8 ? left : right) >> (x % 8 * columnBits) & 0xFF; }
    /// Returns the rows that have any cell, by folding all columns onto one.
    [[nodiscard]] constexpr Column rows() const
    {
        std::uint64_t any = left | right;
        any |= any >> 32;
        any |= any >> 16;
        return (any | any >> 8) & 0xFF;
    }
    [[nodiscard]] constexpr int count() const
    {
        return static_cast<int>((countsOf(left) + countsOf(right)) * bottomRow >> 56);
    }
    [[nodiscard]] constexpr int pieces() const { return count() / 4; }
    /// Returns the field that has these gaps.
    [[nodiscard]] Field field() const;

    [[nodiscard]] constexpr Gaps within(Gaps other) const { return {left & other.left, right & other.right}; }
    [[nodiscard]] constexpr Gaps with(Gaps other) const { return {left | other.left, right | other.right}; }
    [[nodiscard]] constexpr Gaps without(Gaps other) const { return {left & ~other.left, right & ~other.right}; }
    [[nodiscard]] constexpr Gaps movedLeft() const { return {left >> columnBits | right << 56, right >> columnBits}; }
    [[nodiscard]] constexpr Gaps movedRight() const
    {
        return {left << columnBits, (right << columnBits | left >> 56) & 0xFFFF};
    }
    [[nodiscard]] constexpr Gaps movedDown() const { return {(left & ~bottomRow) >> 1, (right & ~bottomRow) >> 1}; }
    /// Returns the gaps that have a filled cell somewhere above. The filled cells are smeared down by 1, 2 and 4 rows,
    /// and the masks keep the bottom of one column from spilling into the top of the next.
    [[nodiscard]] constexpr Gaps roofed() const
    {
        const auto under = [open = rows() * bottomRow](std::uint64_t columns) {
            std::uint64_t shade = open & ~columns;
            shade |= shade >> 1 & 0x7F * bottomRow;
            shade |= shade >> 2 & 0x3F * bottomRow;
            shade |= shade >> 4 & 0x0F * bottomRow;
            return columns & shade;
        };
        return {under(left), under(right)};
    }
    /// Returns the gaps that are left once \a piece has locked and the full rows have gone.
    [[nodiscard]] constexpr Gaps after(Gaps piece) const
    {
        const Gaps rest = without(piece);
        return rest.keepingRows(rest.rows());
    }
    /// Returns the cells as they lie once every row but the \a open ones has gone. They must all be in open rows.
    [[nodiscard]] constexpr Gaps keepingRows(Column open) const
    {
        Gaps rest = *this;
        // For each full row, from the top, the rows above it move down and those below it stay.
        for (Column full = ~open & rowsBelow(heightOf(open)); full != 0;) {
            const Column lower = rowsBelow(heightOf(full) - 1);
            const std::uint64_t stay = lower * bottomRow;
            rest = {(rest.left & stay) | (rest.left & ~stay) >> 1, (rest.right & stay) | (rest.right & ~stay) >> 1};
            full &= lower;
        }
        return rest;
    }

    /// Whether every part between walls has room for whole pieces. Two columns have a wall between them if no row has a
    /// gap in both. Only such walls count, since a clear can join gaps that lie above one another.
    ///
    ///     gaps (o)         o o o|# o o
    ///                      o # #|o o #
    ///     counts           2 1 1 1 2 1
    ///     running counts   2 3 4 5 7 8      At each wall, the running count must be a multiple of 4.
    ///
    /// Adding 0x7F to a byte's low bits carries into its top bit unless they are 0, which finds the walls of all
    /// columns at once. Multiplying the counts by bottomRow adds each to every byte after it, and `walls * 3` keeps the
    /// remainders by 4. The total is a multiple of 4, so a wall between the last two columns needs only the last.
    [[nodiscard]] constexpr bool splitsIntoFours() const
    {
        constexpr std::uint64_t lowBits = 0x7F * bottomRow;
        const std::uint64_t joins = left & movedLeft().left;
        const std::uint64_t walls = ~(((joins & lowBits) + lowBits) | joins | lowBits) >> 7;
        const std::uint64_t runningCounts = countsOf(left) * bottomRow;
        return (runningCounts & walls * 3) == 0 && ((column(8) & column(9)) != 0 || countsOf(column(9)) % 4 == 0);
    }

    /// Replaces each byte with the number of bits that it has.
    static constexpr std::uint64_t countsOf(std::uint64_t columns)
    {
        columns -= columns >> 1 & 0x55 * bottomRow;
        columns = (columns & 0x33 * bottomRow) + (columns >> 2 & 0x33 * bottomRow);
        return (columns + (columns >> 4)) & 0x0F * bottomRow;
    }

    friend constexpr bool operator==(Gaps, Gaps) = default;
};

} // namespace fangkuai::solver
