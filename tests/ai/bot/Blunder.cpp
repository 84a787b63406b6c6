#include "ai/bot/Blunder.h"

#include "ai/bot/Search.h"

#include <algorithm>

namespace fangkuai::test {
namespace {

std::vector<bot::Candidate> candidatesIn(const Position& position)
{
    return bot::Search::of(position, bot::Evaluation(Aim::Survive))->candidates();
}

} // namespace

Board boardAfter(const Rules& rules, Board board, const Piece& piece)
{
    board.place(rules.cells(piece), piece.type);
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
    const auto choose = [=, number = 0](const Position& position) mutable {
        if (++number != pieceNumber)
            return sound.choose(position);
        const auto holesLeftBy = [&](const bot::Candidate& candidate) {
            return holesIn(boardAfter(*position.rules, position.board, candidate.plan.placement.piece));
        };
        return std::ranges::max(candidatesIn(position), {}, holesLeftBy).plan;
    };
    return {choose, sound.pace};
}

Player slippingIn(int percent, const Player& sound)
{
    const auto choose = [=, owed = 0](const Position& position) mutable {
        const Plan meant = sound.choose(position);
        owed += percent;
        if (owed < 100)
            return meant;
        const Rules& rules = *position.rules;
        std::vector<bot::Candidate> slips = candidatesIn(position);
        std::erase_if(slips, [&](const bot::Candidate& slip) {
            const Piece& piece = slip.plan.placement.piece;
            const Cells cells = rules.cells(piece);
            return slip.plan.useHold != meant.useHold || std::abs(piece.origin.x - meant.placement.piece.origin.x) > 1
                || slip.plan.placement.spin != Spin::None || position.board.roofs(cells)
                || std::ranges::is_permutation(cells, rules.cells(meant.placement.piece));
        });
        if (slips.empty())
            return meant;
        owed -= 100;
        return slips[Random(Field(position.board).hash()).below(static_cast<int>(slips.size()))].plan;
    };
    return {choose, sound.pace};
}

Replay gameOfKind(GameKind kind, const Player& player, std::uint64_t seed, int pieces)
{
    const Setup setup = kind == GameKind::Dig ? Setup::ofVariant(kind, 100, seed) : Setup::of(kind, seed);
    Playthrough playthrough(setup);
    playInTime(playthrough, std::array{player, opponentAt(4)}, afterPieces(pieces));
    return playthrough.replay();
}

} // namespace fangkuai::test
