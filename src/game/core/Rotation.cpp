#include "game/core/Rotation.h"

#include <algorithm>

namespace fangkuai {

Rotation Rotation::ofPictures(const ByPiece<std::array<unsigned, 4>>& pictures, Point origin, Point spawn,
                              const Kicks& kicks)
{
    Rotation rotation;
    for (const PieceType type : allPieceTypes) {
        for (int turns = 0; turns < 4; ++turns) {
            Orientation& orientation = rotation.pieces[indexOf(type)][turns];
            orientation.offsets = cellsOfPicture(pictures[indexOf(type)][turns]);
            for (Point& p : orientation.offsets)
                p = p - origin;
            orientation.spawn = spawn;
            orientation.kicks[(turns + 1) % 4] = orientation.kicks[(turns + 3) % 4] = kicks;
        }
    }
    return rotation;
}

Cells sorted(Cells cells)
{
    std::ranges::sort(cells);
    return cells;
}

Cells cellsOfPicture(unsigned picture)
{
    Cells cells{};
    int found = 0;
    for (int bit = 0; bit < 16; ++bit) {
        if ((picture >> bit & 1U) != 0)
            cells[found++] = {3 - bit % 4, bit / 4};
    }
    return sorted(cells);
}

int lowestRow(const Cells& cells)
{
    return std::ranges::min(cells, {}, &Point::y).y;
}

int highestRow(const Cells& cells)
{
    return std::ranges::max(cells, {}, &Point::y).y;
}

} // namespace fangkuai
