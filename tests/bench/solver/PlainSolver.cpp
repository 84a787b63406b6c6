#include "PlainSolver.h"

#include "game/core/Random.h"

namespace fangkuai::test {
namespace {

bool hasRoomForWholePieces(const Field& field, int rows)
{
    const Column all = rowsBelow(rows);
    int empty = 0;
    for (int x = 0; x < Field::width; ++x) {
        empty += countBits(all & ~field[x]);
        const bool isWall = x + 1 == Field::width || (field[x] | field[x + 1]) == all;
        if (isWall && empty % 4 != 0)
            return false;
    }
    return true;
}

} // namespace

bool PlainSolver::isSolvable(const Field& field, const solver::Supply& supply, int rows)
{
    if (rows == 0)
        return true;
    std::uint64_t key = scramble(field.hash() + (supply.held ? indexOf(*supply.held) + 1 : 0));
    for (const PieceType type : supply.queue)
        key = scramble(key + indexOf(type) + 1);
    if (const auto known = known_.find(key); known != known_.end())
        return known->second;

    const Rules& rules = modernRules();
    bool solved = false;
    for (const PieceType type : allPieceTypes) {
        const std::optional<solver::Supply> rest = solved ? std::nullopt : supply.after(type);
        if (!rest)
            continue;
        generator_.placements(field, rules.spawned(type)).forEach([&](const Placement& placement) {
            if (solved)
                return;
            Field next = field;
            const int left = rows - countFewBits(next.lock(rules, placement.piece));
            solved = next.stackHeight() <= left && hasRoomForWholePieces(next, left) && isSolvable(next, *rest, left);
        });
    }
    return known_[key] = solved;
}

} // namespace fangkuai::test
