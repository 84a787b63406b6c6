#include "ai/solver/EveryLine.h"

#include "ai/moves/ModernPlacements.h"
#include "game/core/Notation.h"

#include <algorithm>
#include <numeric>

namespace fangkuai::test {
namespace {

using Orders = std::map<std::vector<PieceType>, std::set<PieceSetting>>;

/// \a firstRows says where each row that is still to be cleared was at first.
void addOrders(const Field& field, const std::vector<int>& firstRows, const std::vector<PieceType>& order,
               const PieceSetting& setting, Orders& orders)
{
    if (firstRows.empty()) {
        orders[order].insert(setting);
        return;
    }
    for (const PieceType type : allPieceTypes) {
        for (const Placement& placement : placementsOf(field, type, MoveSet::QuarterTurns)) {
            Cells cells = modernRules().cells(placement.piece);
            if (highestRow(cells) >= std::ssize(firstRows))
                continue;
            Field next = field;
            const Column full = next.lock(cells);
            std::vector<int> rowsLeft;
            for (std::size_t y = 0; y < firstRows.size(); ++y) {
                if ((full >> y & 1) == 0)
                    rowsLeft.push_back(firstRows[y]);
            }
            for (Point& cell : cells)
                cell.y = firstRows[cell.y];
            std::ranges::sort(cells);
            PieceSetting larger = setting;
            larger.emplace(type, cells);
            std::vector<PieceType> longer = order;
            longer.push_back(type);
            addOrders(next, rowsLeft, longer, larger, orders);
        }
    }
}

} // namespace

std::map<PieceSetting, Served> playEveryLine(const Field& field, int rows, const std::vector<std::string>& queues)
{
    std::vector<int> firstRows(rows);
    std::iota(firstRows.begin(), firstRows.end(), 0);
    Orders orders;
    addOrders(field, firstRows, {}, {}, orders);

    std::map<PieceSetting, Served> found;
    for (const auto& [order, settings] : orders) {
        for (const std::string& queue : queues) {
            std::optional supply = solver::Supply{piecesOf(queue.substr(0, order.size() + 1)).value()};
            for (const PieceType type : order)
                supply = supply ? supply->after(type) : std::nullopt;
            if (!supply)
                continue;
            for (const PieceSetting& setting : settings) {
                found[setting].queues.insert(queue);
                if (supply->size() > 0)
                    found[setting].saved.insert(letterOf(supply->held ? *supply->held : supply->queue.front()));
            }
        }
    }
    return found;
}

} // namespace fangkuai::test
