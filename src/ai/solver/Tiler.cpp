#include "ai/solver/Tiler.h"

#include <algorithm>

namespace fangkuai::solver {
namespace {

struct Tile {
    /// The cells in four columns, laid out as in Gaps.
    std::uint32_t cells = 0;
    PieceType type = PieceType::I;
};

/// The index is the lowest row that a tile has in its first column. Each list goes from the lowest tile to the highest.
using TileLists = std::array<std::vector<Tile>, Gaps::columnBits>;

/// Returns the \a cells of a piece with its rows moved apart onto \a rows.
std::uint32_t spreadOver(const Cells& cells, Column rows)
{
    std::uint32_t spread = 0;
    for (const Point cell : cells) {
        Column rest = rows;
        for (int y = lowestRow(cells); y < cell.y; ++y)
            rest &= rest - 1;
        spread |= 1U << std::countr_zero(rest) << (cell.x - cells.front().x) * Gaps::columnBits;
    }
    return spread;
}

TileLists makeTiles()
{
    TileLists lists;
    for (Column rows = 1; rows <= rowsBelow(Gaps::columnBits); ++rows) {
        for (const PieceType type : allPieceTypes) {
            for (const Orientation& orientation : modernRules().rotation.pieces[indexOf(type)]) {
                if (highestRow(orientation.offsets) - lowestRow(orientation.offsets) + 1 != countBits(rows))
                    continue;
                const std::uint32_t cells = spreadOver(orientation.offsets, rows);
                std::vector<Tile>& list = lists[std::countr_zero(cells)];
                if (std::ranges::find(list, cells, &Tile::cells) == list.end())
                    list.push_back({cells, type});
            }
        }
    }
    return lists;
}

} // namespace

bool Tiler::canFill(Gaps gaps, Stock stock)
{
    static const TileLists tiles = makeTiles();
    if (gaps.isEmpty())
        return true;
    while (gaps.column(0) == 0)
        gaps = gaps.movedLeft();
    if (const std::optional<bool> known = memo_.find(gaps, stock.key()))
        return *known;
    if (!effort_.spend())
        return false;

    // Some tile must cover the lowest gap of the first column, and it can have no cell below or left of that gap.
    const auto tooHigh = static_cast<std::uint32_t>(~(rowsBelow(heightOf(gaps.rows())) * Gaps::bottomRow));
    for (const Tile& tile : tiles[std::countr_zero(gaps.left)]) {
        if ((tile.cells & tooHigh) != 0)
            break;
        if ((tile.cells & ~gaps.left) != 0 || stock.count(tile.type) == 0)
            continue;
        const Gaps rest = gaps.after({tile.cells, 0});
        if (rest.splitsIntoFours() && canFill(rest, stock.without(tile.type)))
            return memo_.keep(gaps, stock.key(), true);
    }
    return memo_.keep(gaps, stock.key(), false);
}

} // namespace fangkuai::solver
