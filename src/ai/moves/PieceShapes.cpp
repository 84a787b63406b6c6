#include "ai/moves/PieceShapes.h"

#include "ai/moves/Terrain.h"

#include <algorithm>
#include <cassert>

namespace fangkuai {
namespace {

PieceShapes::Turn turnOf(const Kicks& kicks, int from, int to, bool hasFarKick)
{
    const auto indexOf = [](int rotation, Point by) {
        assert(std::abs(by.x) <= EmptyCells<std::int32_t>::origin.x + 1 && std::abs(by.y) <= PieceShapes::reach);
        return PieceShapes::indexOf(rotation, by);
    };
    PieceShapes::Turn turn{.kickCount = static_cast<int>(kicks.size()), .hasFarKick = hasFarKick};
    for (int test = 0; test < turn.kickCount; ++test) {
        PieceShapes::Kick& kick = turn.kicks.at(test);
        kick.arrivals = indexOf(from, kicks[test]);
        for (int earlier = 0; earlier < test; ++earlier)
            kick.forestalled[earlier] = indexOf(to, kicks[test] - kicks[earlier]);
    }
    return turn;
}

} // namespace

PieceShapes::PieceShapes(PieceType type, const Rules& rules, Flips flips)
    : turnsBothWays(rules.allows(Action::Rotate) && rules.allows(Action::RotateBack))
{
    std::array<Point, 4> corners;
    for (int rotation = 0; rotation < 4; ++rotation) {
        const Cells& offsets = rules.orientation(type, rotation).offsets;
        corners[rotation] = {offsets.front().x, lowestRow(offsets)};
    }
    corner = {std::ranges::min(corners, {}, &Point::x).x, std::ranges::min(corners, {}, &Point::y).y};
    depth = std::ranges::max(corners, {}, &Point::y).y - corner.y;

    std::array<Cells, 4> outlines;
    for (int rotation = 0; rotation < 4; ++rotation) {
        Shape& shape = rotations[rotation];
        for (int index = 0; const Point offset : rules.orientation(type, rotation).offsets) {
            shape.cells[index] = offset - corner;
            outlines[rotation][index++] = offset - corners[rotation];
        }
        shape.twin = static_cast<int>(std::ranges::find(outlines, outlines[rotation]) - outlines.begin());
        shape.toTwin = corners[rotation] - corners[shape.twin];
    }
    for (const Action way : {Action::Rotate, Action::Flip, Action::RotateBack}) {
        if (!rules.allows(way) || (way == Action::Flip && flips == Flips::Barred))
            continue;
        for (int from = 0; from < 4; ++from) {
            const int to = (from + quartersOf(way)) % 4;
            rotations[to].incomingTurns.push_back(
                turnOf(rules.orientation(type, from).kicks[to], from, to, rules.hasFarKick(from, way)));
        }
    }
}

} // namespace fangkuai
