#pragma once

#include "data/formats/FumenPage.h"

// The numbers that a fumen is made of, for its reader and its writer.
namespace fangkuai::fumen {

/// A number has a fixed count of these, the lowest first.
inline constexpr QStringView digits = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int base = 64;
inline constexpr int runDigits = 2;
inline constexpr int actionDigits = 3;
inline constexpr int lengthDigits = 2;
inline constexpr int groupDigits = 5;

/// A run stores its cells' change from the page before, plus this.
inline constexpr int noChange = 8;
inline constexpr std::array cellsByValue{Cell::Empty, Cell::I, Cell::L, Cell::O,      Cell::Z,
                                         Cell::T,     Cell::J, Cell::S, Cell::Garbage};
int valueOf(Cell cell);

/// An escaped comment is stored in groups of characters, each counted from the space.
inline constexpr int groupSize = 4;
inline constexpr int characterBase = 96;
inline constexpr int longestComment = base * base - 1;
/// As JavaScript's escape() does it. What would pass longestComment gives way to three dots.
QString escaped(const QString& comment);
QString unescaped(QStringView text);

/// How a version numbers its cells: from the top left to the end of the garbage row, which is at y = -1.
struct Grid {
    int rows = 0;

    [[nodiscard]] constexpr int size() const { return (rows + 1) * Board::width; }
    [[nodiscard]] constexpr Point pointAt(int i) const { return {i % Board::width, rows - 1 - i / Board::width}; }
    [[nodiscard]] constexpr int numberOf(Point p) const { return (rows - 1 - p.y) * Board::width + p.x; }
    /// Whether all of \a cells are above the floor and have a number.
    [[nodiscard]] bool holds(const Cells& cells) const;
};

/// What a page does besides changing the field.
struct PageAction {
    std::optional<FumenPiece> piece{};
    bool rises = false;
    bool mirrors = false;
    bool usualColours = false;
    bool hasComment = false;
    bool locks = true;

    /// The piece may reach outside the \a grid.
    static PageAction ofNumber(int number, Grid grid);
    /// The piece must have its type's shape, and be in the \a grid.
    [[nodiscard]] int number(Grid grid) const;
};

} // namespace fangkuai::fumen
