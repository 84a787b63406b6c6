#include "ai/solver/Carving.h"

#include "ai/solver/PerfectClear.h"
#include "game/core/Rules.h"

#include <algorithm>

namespace fangkuai::test {
namespace {

/// Takes a random piece out. Returns nothing if it is not all there, would fall, or leaves a full row.
std::optional<Carving> withOnePieceLess(Carving carving, Random& random)
{
    std::vector<Cell> cells = carving.board.cells();
    cells.resize(static_cast<std::size_t>(carving.rows) * Board::width);
    for (int cleared = random.below(4); cleared > 0 && carving.rows < solver::mostRows; --cleared) {
        const std::ptrdiff_t row = random.below(++carving.rows);
        cells.insert(cells.begin() + row * Board::width, Board::width, Cell::Garbage);
    }
    carving.board = Board(cells);

    const Rules& rules = modernRules();
    const PieceType type = allPieceTypes[random.below(allPieceTypes.size())];
    const Piece piece{type, random.below(4), {random.below(Board::width + 2) - 2, random.below(carving.rows + 2) - 2}};
    for (const Point cell : rules.cells(piece)) {
        if (carving.board.at(cell) == Cell::Empty)
            return std::nullopt;
        carving.board.set(cell, Cell::Empty);
    }
    constexpr int oddsOfARoof = 10;
    if (carving.board.fullRows().any() || rules.fits(carving.board, piece.moved(oneDown))
        || (carving.board.roofs(rules.cells(piece)) && random.below(oddsOfARoof) != 0))
        return std::nullopt;
    carving.pieces.insert(carving.pieces.begin(), type);
    return carving;
}

} // namespace

Carving carve(Random& random, int pieces)
{
    constexpr int triesBeforeStartingOver = 5000;
    Carving carving;
    for (int tries = 1; std::ssize(carving.pieces) < pieces; ++tries) {
        if (tries % triesBeforeStartingOver == 0)
            carving = {};
        carving = withOnePieceLess(carving, random).value_or(carving);
    }
    return carving;
}

std::vector<PieceType> dealBags(Random& random, int count)
{
    std::vector<PieceType> pieces;
    for (std::vector<PieceType> bag; std::ssize(pieces) < count;) {
        if (bag.empty())
            bag.assign(allPieceTypes.begin(), allPieceTypes.end());
        const auto drawn = bag.begin() + random.below(static_cast<int>(bag.size()));
        pieces.push_back(*drawn);
        bag.erase(drawn);
    }
    return pieces;
}

} // namespace fangkuai::test
