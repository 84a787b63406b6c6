#include "bot/Blunder.h"

#include "bot/FrameSearch.h"

#include <algorithm>

namespace fangkuai::test {

Board boardAfter(const Rules& rules, Board board, const Piece& piece)
{
    for (const Point cell : rules.cells(piece))
        board.set(cell, cellOf(piece.type));
    board.removeFullRows();
    return board;
}

int holesIn(const Board& board)
{
    int holes = 0;
    unsigned covered = 0;
    for (int y = board.stackHeight(); y-- > 0;) {
        holes += std::popcount(covered & ~board.rowMask(y));
        covered |= board.rowMask(y);
    }
    return holes;
}

Player blunderingAt(int pieceNumber, const Player& sound)
{
    const auto choose = [=, number = 0](const bot::Position& position) mutable {
        if (++number != pieceNumber)
            return sound.choose(position);
        const auto holesLeftBy = [&](const bot::Candidate& candidate) {
            return holesIn(boardAfter(*position.rules, position.board, candidate.plan.placement.piece));
        };
        const bot::Evaluation any(Aim::Survive);
        const std::vector<bot::Candidate> candidates =
            position.flight ? bot::FrameSearch(position, any).candidates() : bot::Search(position, any).candidates();
        return std::ranges::max(candidates, {}, holesLeftBy).plan;
    };
    return {choose, sound.pace};
}

} // namespace fangkuai::test
