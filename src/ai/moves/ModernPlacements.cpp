#include "ai/moves/ModernPlacements.h"

#include <algorithm>

namespace fangkuai {

Board greyBoardOf(const Field& field)
{
    Board board;
    for (int x = 0; x < Field::width; ++x) {
        for (Column rows = field[x]; rows != 0; rows &= rows - 1)
            board.set({x, std::countr_zero(rows)}, Cell::Garbage);
    }
    return board;
}

std::vector<Placement> placementsOf(const Field& field, PieceType type, MoveSet moveSet)
{
    constexpr std::size_t usualMost = 48;
    const Rules& rules = modernRules();
    const bool isLow = field.stackHeight() < rules.visibleRows;
    std::vector<Placement> placements;
    placements.reserve(usualMost);
    generatorFor(rulesets::modern).placements(field, rules.spawned(type)).forEach([&](const Placement& placement) {
        if (moveSet == MoveSet::DropsAndSpins && placement.spin == Spin::None && !isPlainDrop(field, placement))
            return;
        const Cells cells = rules.cells(placement.piece);
        if (isLow || !rules.locksOut({lowestRow(cells), highestRow(cells)}))
            placements.push_back(placement);
    });
    return placements;
}

bool isPlainDrop(const Field& field, const Placement& placement, const Rules& rules)
{
    return placement.spin == Spin::None
        && std::ranges::all_of(rules.cells(placement.piece), [&](Point cell) { return field[cell.x] >> cell.y == 0; });
}

std::optional<Route> routeOn(const Field& field, const Placement& placement, RuleSet ruleSet)
{
    const Rules& rules = *ruleSet;
    Position position{.rules = ruleSet, .board = greyBoardOf(field)};
    const std::optional<Piece> piece = rules.entered(position.board, {placement.piece.type});
    if (!piece)
        return std::nullopt;
    position.piece = *piece;
    position.lockCount = {0, lowestRow(rules.cells(*piece))};
    return findRoute(position, {placement});
}

bool hasRoute(const Field& field, const Placement& placement, RuleSet ruleSet)
{
    return routeOn(field, placement, ruleSet).has_value();
}

} // namespace fangkuai
