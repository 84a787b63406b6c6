#include "ai/solver/Exhaustive.h"

#include "ai/bot/PlainSearch.h"

#include <set>

namespace fangkuai::test {

std::optional<int> fewestTucks(const Board& board, const solver::Supply& supply, int rows)
{
    if (rows == 0)
        return board.stackHeight() == 0 ? std::optional(0) : std::nullopt;

    const Rules& rules = modernRules();
    std::optional<int> fewest;
    for (const PieceType type : allPieceTypes) {
        const std::optional<solver::Supply> rest = supply.after(type);
        if (!rest)
            continue;
        std::set<Cells> places;
        for (const Placement& placement : plainPlacements(rules, board, {type, 0, {3, rows + 2}}))
            places.insert(rules.cells(placement.piece));
        for (const Cells& cells : places) {
            if (highestRow(cells) >= rows)
                continue;
            Board next = board;
            next.place(cells, type);
            const int cleared = static_cast<int>(next.fullRows().count());
            next.removeFullRows();
            if (const std::optional<int> later = fewestTucks(next, *rest, rows - cleared)) {
                const int tucks = *later + (board.roofs(cells) ? 1 : 0);
                fewest = std::min(fewest.value_or(tucks), tucks);
            }
        }
    }
    return fewest;
}

} // namespace fangkuai::test
