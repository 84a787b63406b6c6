#include "ai/exercises/Drawing.h"

#include "ai/exercises/OpenerShape.h"
#include "ai/moves/Mirror.h"
#include "ai/moves/ModernPlacements.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

Column rowsTouchedBy(const Cells& cells)
{
    Column rows = 0;
    for (const Point cell : cells)
        rows |= Column{1} << cell.y;
    return rows;
}

/// Whether \a cells are a piece of this \a type once the rows between them have gone, which must be among \a full.
bool closesUpInto(PieceType type, Cells cells, Column full)
{
    const Column between = rowsBelow(highestRow(cells)) & ~rowsBelow(lowestRow(cells)) & ~rowsTouchedBy(cells);
    for (Point& cell : cells)
        cell.y -= countBits(between & rowsBelow(cell.y));
    const auto covers = [&](int turns) { return modernRules().pieceCovering(type, turns, cells).has_value(); };
    return (between & ~full) == 0 && std::ranges::any_of(std::array{0, 1, 2, 3}, covers);
}

/// Tries each three of the sorted \a cells together with the first.
std::optional<std::vector<Cells>> dividedIntoPieces(const std::vector<Point>& cells, PieceType type, Column full)
{
    if (cells.empty())
        return std::vector<Cells>();
    for (std::size_t second = 1; second < cells.size(); ++second) {
        for (std::size_t third = second + 1; third < cells.size(); ++third) {
            for (std::size_t fourth = third + 1; fourth < cells.size(); ++fourth) {
                const Cells piece{cells[0], cells[second], cells[third], cells[fourth]};
                if (!closesUpInto(type, piece, full))
                    continue;
                std::vector<Point> rest = cells;
                std::erase_if(rest, [&piece](Point cell) { return std::ranges::count(piece, cell) > 0; });
                if (std::optional pieces = dividedIntoPieces(rest, type, full)) {
                    pieces->push_back(piece);
                    return pieces;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

Board flipped(const Board& drawing)
{
    Board board;
    for (int y = 0; y < drawing.stackHeight(); ++y) {
        for (int x = 0; x < Board::width; ++x)
            board.set(mirrorImage(Point{x, y}), drawing.at({x, y}));
    }
    return board;
}

std::optional<std::vector<Cells>> piecesDrawnIn(const Board& drawing, PieceType type, Column full)
{
    // The cells are collected column by column and upward, which is how Cells are sorted.
    std::vector<Point> cells;
    for (int x = 0; x < Board::width; ++x) {
        for (int y = 0; y < drawing.stackHeight(); ++y) {
            if (drawing.at({x, y}) == cellOf(type))
                cells.push_back({x, y});
        }
    }
    if (cells.size() % Cells().size() != 0)
        return std::nullopt;
    const std::optional unsplit = dividedIntoPieces(cells, type, 0);
    return unsplit ? unsplit : dividedIntoPieces(cells, type, full);
}

tasks::Build withSpinsAsDrawn(tasks::Build shape, const Field& field)
{
    // A perfect clear fills every row, whether or not its T spins.
    if (fieldAfter(field, shape).stackHeight() == 0)
        return shape;
    for (tasks::Build::Outline& slot : shape.outlines) {
        if (slot.type != PieceType::T)
            continue;
        Field around = field;
        for (const tasks::Build::Outline& other : shape.outlines) {
            if (&other != &slot)
                around.fill(other.cells);
        }
        const int rows = countBits(Field(around).fill(slot.cells) & rowsTouchedBy(slot.cells));
        const auto spinsIn = [&slot](const Placement& placement) {
            return placement.spin == Spin::Full && modernRules().cells(placement.piece) == slot.cells;
        };
        if (rows > 0 && std::ranges::any_of(placementsOf(around, PieceType::T, MoveSet::DropsAndSpins), spinsIn)) {
            slot.spin = Spin::Full;
            slot.rows = rows;
        }
    }
    return shape;
}

} // namespace fangkuai::exercises
