#pragma once

#include "data/formats/FumenPage.h"

// The numbers that a fumen is made of, for its reader and its writer.
namespace fangkuai::fumen {

/// The digits of base 64. Each kind of number has a fixed count of them, and the lowest digit comes first.
inline constexpr QStringView digits = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int base = 64;
inline constexpr int runDigits = 2;
inline constexpr int actionDigits = 3;
inline constexpr int lengthDigits = 2;
inline constexpr int groupDigits = 5;

/// A field is stored as runs of cells whose value changed by the same amount since the page before. The change lies
/// between -8 and 8, so this is added to it: a run's number is (change + noChange) * cells + length - 1.
inline constexpr int noChange = 8;
inline constexpr std::array cellsByValue{Cell::Empty, Cell::I, Cell::L, Cell::O,      Cell::Z,
                                         Cell::T,     Cell::J, Cell::S, Cell::Garbage};
int valueOf(Cell cell);

/// An escaped comment is stored in groups of four characters. A group is one number in base 96, whose digits are the
/// characters' distances from the space. 96^4 fits in the five digits of a group, since it is below 64^5.
inline constexpr int groupSize = 4;
inline constexpr int characterBase = 96;
inline constexpr int longestComment = base * base - 1;
/// Escapes \a comment as JavaScript's escape() does. A result longer than `longestComment` is cut and ends in "...".
QString escaped(const QString& comment);
QString unescaped(QStringView text);

/// Numbers the cells of a field in reading order, from the top left to the end of the garbage row at y = -1.
struct Grid {
    int rows = 0;

    [[nodiscard]] constexpr int size() const { return (rows + 1) * Board::width; }
    [[nodiscard]] constexpr Point pointAt(int i) const { return {i % Board::width, rows - 1 - i / Board::width}; }
    [[nodiscard]] constexpr int numberOf(Point p) const { return (rows - 1 - p.y) * Board::width + p.x; }
    /// Whether all of \a cells are above the floor and have a number.
    [[nodiscard]] bool holds(const Cells& cells) const;
};

/// What a page does besides changing the field. It is stored as one number of mixed bases, the lowest place first:
///
///     | type | state | place     | rises | mirrors | usualColours | hasComment | !locks |
///     | 8    | 4     | grid size | 2     | 2       | 2            | 2          | 2      |
///
/// The grid's size (240, or 220 in version 110) is no power of two, so the parts are taken apart by division and not by
/// shifts. 8 * 4 * 240 * 32 is below 64^3, so the number fits in `actionDigits`.
struct PageAction {
    std::optional<FumenPiece> piece{};
    bool rises = false;
    bool mirrors = false;
    bool usualColours = false;
    bool hasComment = false;
    bool locks = true;

    /// Decodes an action. Its piece may reach outside the \a grid, so the caller must check that.
    static PageAction ofNumber(int number, Grid grid);
    /// Encodes the action. Its piece must have the shape of its type, and lie within the \a grid.
    [[nodiscard]] int number(Grid grid) const;
};

} // namespace fangkuai::fumen
