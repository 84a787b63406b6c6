#include "core/Rules.h"

#include <algorithm>

namespace fangkuai {

bool Rules::allows(Action action) const
{
    return std::ranges::find(actions, action) != actions.end();
}

Cells Rules::cells(const Piece& piece) const
{
    Cells placed = orientation(piece.type, piece.rotation).offsets;
    for (Point& p : placed)
        p = p + piece.origin;
    return placed;
}

Piece Rules::spawned(PieceType type, int rotation) const
{
    return {type, rotation, orientation(type, rotation).spawn};
}

std::optional<Piece> Rules::pieceCovering(PieceType type, int rotation, Cells wanted) const
{
    std::ranges::sort(wanted);
    const Piece piece{type, rotation, wanted.front() - orientation(type, rotation).offsets.front()};
    return cells(piece) == wanted ? std::optional(piece) : std::nullopt;
}

Piece Rules::landed(const Board& board, Piece piece) const
{
    while (board.fits(cells(piece.moved(oneDown))))
        piece = piece.moved(oneDown);
    return piece;
}

std::optional<Rules::Turn> Rules::turned(const Board& board, const Piece& piece, Action turn, bool mayClimb) const
{
    const int steps = turn == Action::Rotate ? 1 : (turn == Action::Flip ? 2 : 3);
    const int rotation = (piece.rotation + steps) % 4;
    const Kicks& kicks = orientation(piece.type, piece.rotation).kicks[rotation];
    for (int kick = 0; kick < std::ssize(kicks); ++kick) {
        const Piece candidate{piece.type, rotation, piece.origin + kicks[kick]};
        if ((mayClimb || kicks[kick].y <= 0) && board.fits(cells(candidate)))
            return Turn{candidate, kick};
    }
    return std::nullopt;
}

const Rules* rulesNamed(std::string_view name)
{
    for (const Rules* rules : {&classicRules(), &basicRules(), &modernRules()}) {
        if (rules->name == name)
            return rules;
    }
    return nullptr;
}

Duration gravityAtLevel(int level)
{
    // (0.8 - 0.007 (n - 1))^(n - 1) seconds, tabulated because floating point differs between platforms.
    static constexpr std::array microseconds{1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                             134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                             7059,    4264,   2520,   1457,   824,    455};
    return Duration(microseconds[std::clamp(level, 1, static_cast<int>(microseconds.size())) - 1]);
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
