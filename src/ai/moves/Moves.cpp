#include "ai/moves/Moves.h"

#include "ai/moves/Route.h"

#include <algorithm>

namespace fangkuai::learn {

Board greyBoardOf(const bot::Field& field)
{
    Board board;
    for (int x = 0; x < bot::Field::width; ++x) {
        for (bot::Column rows = field[x]; rows != 0; rows &= rows - 1)
            board.set({x, std::countr_zero(rows)}, Cell::Garbage);
    }
    return board;
}

std::vector<bot::Placement> placementsOf(const bot::Field& field, PieceType type, Reach reach)
{
    constexpr std::size_t usualMost = 48;
    const Rules& rules = modernRules();
    static const bot::PlacementGenerator generator(rules);
    const bool isLow = field.stackHeight() < rules.visibleRows;
    std::vector<bot::Placement> placements;
    placements.reserve(usualMost);
    generator.placements(field, rules.spawned(type)).forEach([&](const bot::Placement& placement) {
        if (reach == Reach::DropsAndSpins && placement.spin == Spin::None && !isPlainDrop(field, placement))
            return;
        const Cells cells = rules.cells(placement.piece);
        if (isLow || !rules.locksOut({lowestRow(cells), highestRow(cells)}))
            placements.push_back(placement);
    });
    return placements;
}

bool isPlainDrop(const bot::Field& field, const bot::Placement& placement)
{
    return placement.spin == Spin::None && std::ranges::all_of(modernRules().cells(placement.piece), [&](Point cell) {
               return field[cell.x] >> cell.y == 0;
           });
}

bool hasRoute(const bot::Field& field, const bot::Placement& placement)
{
    const Rules& rules = modernRules();
    bot::Position position{.board = greyBoardOf(field)};
    const std::optional<Piece> piece = rules.entered(position.board, {placement.piece.type});
    if (!piece)
        return false;
    position.piece = *piece;
    position.lockCount = {0, lowestRow(rules.cells(*piece))};
    return bot::findRoute(position, {placement}).has_value();
}

} // namespace fangkuai::learn
