#include "game/core/Finesse.h"

#include <map>
#include <queue>
#include <set>
#include <tuple>

namespace fangkuai {
namespace {

/// Returns the cells of \a piece moved down to the floor, so that rotations which land alike compare equal.
Cells footprint(const Rules& rules, const Piece& piece)
{
    return rules.cells(piece.moved({0, -lowestRow(rules.cells(piece))}));
}

Piece afterKey(const Rules& rules, Piece piece, KeyUse key)
{
    const Board open;
    if (!isDirection(key.action)) {
        rules.tryTurn(open, piece, key.action);
        return piece;
    }
    int cells = key.isHeld ? Board::width : 1;
    while (cells > 0 && rules.tryMove(open, piece, offsetOf(key.action)))
        --cells;
    return piece;
}

/// This runs when the first piece locks, while the player waits, so it must be quick.
std::map<Cells, std::vector<KeyUse>> searchBreadthFirst(const Rules& rules)
{
    using enum Action;
    constexpr std::array<KeyUse, 6> choices{{{Left}, {Right}, {Left, true}, {Right, true}, {Rotate}, {RotateBack}}};
    constexpr std::size_t longestNeeded = 4;
    std::map<Cells, std::vector<KeyUse>> shortest;
    std::set<std::tuple<PieceType, int, Point>> visited;
    std::queue<std::pair<Piece, std::vector<KeyUse>>> open;
    for (const PieceType type : allPieceTypes)
        open.emplace(rules.spawned(type), std::vector<KeyUse>());
    for (; !open.empty(); open.pop()) {
        const auto& [piece, keys] = open.front();
        if (!visited.emplace(piece.type, piece.rotation, piece.origin).second)
            continue;
        shortest.try_emplace(footprint(rules, piece), keys);
        if (keys.size() == longestNeeded)
            continue;
        for (const KeyUse key : choices)
            open.emplace(afterKey(rules, piece, key), keys).second.push_back(key);
    }
    return shortest;
}

} // namespace

const std::vector<KeyUse>& shortestKeys(const Rules& rules, const Piece& piece)
{
    if (rules.set.whole() == rulesets::modern) {
        static const auto inModern = searchBreadthFirst(modernRules());
        return inModern.at(footprint(rules, piece));
    }
    static const auto inLeague = searchBreadthFirst(leagueRules()); // Both League sets have the same kicks.
    return inLeague.at(footprint(rules, piece));
}

int finesseCost(Action action)
{
    switch (action) {
    case Action::Left:
    case Action::Right:
    case Action::Rotate:
    case Action::RotateBack:
        return 1;
    case Action::Flip:
        return 2;
    case Action::Down:
    case Action::Hold:
    case Action::Drop:
        break;
    }
    return 0;
}

} // namespace fangkuai
