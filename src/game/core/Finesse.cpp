#include "game/core/Finesse.h"

#include <map>
#include <queue>
#include <set>
#include <tuple>

namespace fangkuai {
namespace {

/// Returns the cells of \a piece moved down to the floor, so that rotations which land alike compare equal.
Cells footprint(const Piece& piece)
{
    const Rules& rules = modernRules();
    return rules.cells(piece.moved({0, -lowestRow(rules.cells(piece))}));
}

Piece afterStroke(Piece piece, Stroke stroke)
{
    const Rules& rules = modernRules();
    const Board open;
    if (stroke == Stroke::Rotate || stroke == Stroke::RotateBack) {
        rules.tryTurn(open, piece, stroke == Stroke::Rotate ? Action::Rotate : Action::RotateBack);
        return piece;
    }
    const Point step{stroke == Stroke::TapLeft || stroke == Stroke::HoldLeft ? -1 : 1, 0};
    int cells = stroke == Stroke::TapLeft || stroke == Stroke::TapRight ? 1 : Board::width;
    while (cells > 0 && rules.tryMove(open, piece, step))
        --cells;
    return piece;
}

/// This runs when the first piece locks, while the player waits, so it must be quick.
std::map<Cells, std::vector<Stroke>> searchBreadthFirst()
{
    constexpr std::size_t longestNeeded = 4;
    std::map<Cells, std::vector<Stroke>> shortest;
    std::set<std::tuple<PieceType, int, Point>> visited;
    std::queue<std::pair<Piece, std::vector<Stroke>>> open;
    for (const PieceType type : allPieceTypes)
        open.emplace(modernRules().spawned(type), std::vector<Stroke>());
    for (; !open.empty(); open.pop()) {
        const auto& [piece, strokes] = open.front();
        if (!visited.emplace(piece.type, piece.rotation, piece.origin).second)
            continue;
        shortest.try_emplace(footprint(piece), strokes);
        if (strokes.size() == longestNeeded)
            continue;
        for (const Stroke stroke : {Stroke::TapLeft, Stroke::TapRight, Stroke::HoldLeft, Stroke::HoldRight,
                                    Stroke::Rotate, Stroke::RotateBack}) {
            open.emplace(afterStroke(piece, stroke), strokes).second.push_back(stroke);
        }
    }
    return shortest;
}

} // namespace

const std::vector<Stroke>& shortestStrokes(const Piece& piece)
{
    static const auto shortest = searchBreadthFirst();
    return shortest.at(footprint(piece));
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
