#pragma once

#include "game/core/Board.h"
#include "game/core/Rotation.h"

// Reflections that swap left and right, and so also S and Z, and J and L.
namespace fangkuai {

constexpr PieceType mirrorImage(PieceType type)
{
    using enum PieceType;
    return ByPiece<PieceType>{I, O, T, Z, S, L, J}[indexOf(type)];
}

constexpr Point mirrorImage(Point point)
{
    return {Board::width - 1 - point.x, point.y};
}

inline Cells mirrorImage(Cells cells)
{
    for (Point& cell : cells)
        cell = mirrorImage(cell);
    return sorted(cells);
}

} // namespace fangkuai
