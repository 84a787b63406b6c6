#include "core/Scoring.h"

#include <algorithm>

namespace fangkuai {
namespace {

// By spin, then rows. What play cannot reach (a loaded board can) counts as the nearest that it can.
using ClearTable = std::array<std::array<int, 5>, 3>;
constexpr ClearTable clearPoints{{{0, 100, 300, 500, 800}, {100, 200, 400, 1600, 1600}, {400, 800, 1200, 1600, 1600}}};
constexpr ClearTable clearAttack{{{0, 0, 1, 2, 4}, {0, 0, 1, 6, 6}, {0, 2, 4, 6, 6}}};

constexpr std::array perfectPoints{0, 800, 1200, 1800, 2000};
constexpr int backToBackPerfectQuadPoints = 3200;
constexpr int perfectAttack = 10;
constexpr int comboPoints = 50;
constexpr std::array comboAttack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

template <std::size_t size>
int entryOrLast(const std::array<int, size>& table, int index)
{
    return table[std::min<std::size_t>(index, size - 1)];
}

} // namespace

Clear Chain::extend(int rows, Spin spin, bool perfect)
{
    if (rows == 0) {
        clearsInARow = 0;
        return {.spin = spin};
    }
    const bool difficult = rows >= 4 || spin != Spin::None;
    const Clear clear{rows, spin, difficult && lastWasDifficult, clearsInARow, perfect};
    ++clearsInARow;
    lastWasDifficult = difficult;
    return clear;
}

Spin spinOf(const Board& board, const Rules::Turn& turn, Action action)
{
    const Piece& piece = turn.piece;
    if (piece.type != PieceType::T)
        return Spin::None;

    // Clockwise from the top left, so the two beside the nub are those at the rotation and after it.
    static constexpr std::array<Point, 4> corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
    const auto filled = [&](int nth) { return board.isBlocked(piece.origin + corners[(piece.rotation + nth) % 4]); };
    if (std::ranges::count_if(std::array{0, 1, 2, 3}, filled) < 3)
        return Spin::None;

    constexpr int lastQuarterTurnKick = 4;
    const bool farKick = action != Action::Flip && turn.kick == lastQuarterTurnKick;
    return (filled(0) && filled(1)) || farKick ? Spin::Full : Spin::Mini;
}

int pointsFor(const Clear& clear)
{
    int points = entryOrLast(clearPoints[indexOf(clear.spin)], clear.rows);
    if (clear.backToBack)
        points += points / 2;
    if (clear.perfect) {
        points +=
            clear.backToBack && clear.rows >= 4 ? backToBackPerfectQuadPoints : entryOrLast(perfectPoints, clear.rows);
    }
    return points + comboPoints * clear.combo;
}

int attackFor(const Clear& clear)
{
    if (clear.perfect)
        return perfectAttack;
    return entryOrLast(clearAttack[indexOf(clear.spin)], clear.rows) + (clear.backToBack ? 1 : 0)
        + entryOrLast(comboAttack, clear.combo);
}

} // namespace fangkuai
