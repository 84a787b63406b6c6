#include "ai/solver/Tiler.h"

#include <algorithm>

namespace fangkuai::solver {
namespace {

/// A tile that has yet to be given a column.
struct Cut {
    /// The cells in four columns, laid out as in Gaps.
    std::uint32_t cells = 0;
    PieceType type = PieceType::I;
};

/// The index is the lowest row that a tile has in its first column. Each list goes from the lowest tile to the highest.
using CutLists = std::array<std::vector<Cut>, Gaps::columnBits>;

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

CutLists makeCuts()
{
    CutLists lists;
    for (Column rows = 1; rows <= rowsBelow(Gaps::columnBits); ++rows) {
        for (const PieceType type : allPieceTypes) {
            for (const Orientation& orientation : modernRules().rotation.pieces[indexOf(type)]) {
                if (highestRow(orientation.offsets) - lowestRow(orientation.offsets) + 1 != countBits(rows))
                    continue;
                const std::uint32_t cells = spreadOver(orientation.offsets, rows);
                std::vector<Cut>& list = lists[std::countr_zero(cells)];
                if (std::ranges::find(list, cells, &Cut::cells) == list.end())
                    list.push_back({cells, type});
            }
        }
    }
    return lists;
}

const std::vector<Cut>& cutsOnRow(int y)
{
    static const CutLists cuts = makeCuts();
    return cuts[y];
}

} // namespace

bool Tiler::canFill(Gaps gaps, Stock stock)
{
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
    for (const Cut& tile : cutsOnRow(std::countr_zero(gaps.left))) {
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

/// A torn tile locks after the rows that it skips have been cleared, and before its own rows are. Most tilings ask for
/// that in a circle, and so can never be played.
class Tiler::ClearOrder {
public:
    /// Returns the order with what a tile of these \a cells asks for, or nothing if that closes a circle.
    [[nodiscard]] std::optional<ClearOrder> with(Gaps cells) const
    {
        const Column own = cells.rows();
        Column earlier = ~own & rowsBelow(heightOf(own)) & ~rowsBelow(std::countr_zero(own));
        for (Column skipped = earlier; skipped != 0; skipped &= skipped - 1)
            earlier |= before_[std::countr_zero(skipped)];
        if ((earlier & own) != 0)
            return std::nullopt;
        ClearOrder order = *this;
        for (int y = 0; earlier != 0 && y < Gaps::columnBits; ++y) {
            if (((before_[y] | 1U << y) & own) != 0)
                order.before_[y] |= earlier;
        }
        return order;
    }

private:
    /// For each row, all the rows that must be cleared before it.
    std::array<Column, Gaps::columnBits> before_{};
};

bool Tiler::forEachTiling(Gaps gaps, Stock stock, const Visitor& visit)
{
    Tiling tiling;
    return complete(tiling, gaps, stock, {}, visit);
}

bool Tiler::complete(Tiling& tiling, Gaps gaps, Stock stock, const ClearOrder& order, const Visitor& visit)
{
    if (gaps.isEmpty())
        return visit(tiling);
    if (!gaps.splitsIntoFours() || !canFill(gaps.keepingRows(gaps.rows()), stock))
        return true;
    int x = 0;
    while (gaps.column(x) == 0)
        ++x;
    return std::ranges::all_of(cutsOnRow(std::countr_zero(gaps.column(x))), [&](const Cut& cut) {
        const Gaps cells = Gaps::at(cut.cells, x);
        if (!cells.without(gaps).isEmpty() || stock.count(cut.type) == 0)
            return true;
        const std::optional<ClearOrder> stricter = order.with(cells);
        if (!stricter)
            return true;
        tiling.push_back({cut.type, cells});
        const bool goesOn = complete(tiling, gaps.without(cells), stock.without(cut.type), *stricter, visit);
        tiling.pop_back();
        return goesOn;
    });
}

} // namespace fangkuai::solver
