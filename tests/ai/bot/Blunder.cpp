#include "ai/bot/Blunder.h"

#include "ai/bot/Search.h"
#include "ai/moves/Route.h"

#include <algorithm>
#include <utility>

namespace fangkuai::test {
namespace {

std::vector<bot::Candidate> candidatesIn(const Position& position)
{
    return bot::Search::of(position, bot::Evaluation(Aim::Survive))->candidates();
}

/// Counts the empty cells from which no way leads through empty cells to the top.
int sealedCellsIn(const Board& board)
{
    const int top = board.stackHeight();
    std::vector<unsigned> open(top + 2);
    open[top + 1] = Board::fullRow;
    int sealed = 0;
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        sealed = 0;
        for (int y = top; y > 0; --y) {
            const unsigned empty = Board::fullRow & ~unsigned{board.rowMask(y - 1)};
            const unsigned reached = empty & (open[y + 1] | open[y - 1] | open[y] << 1 | open[y] >> 1 | open[y]);
            hasGrown |= std::exchange(open[y], reached) != reached;
            sealed += std::popcount(empty & ~reached);
        }
    }
    return sealed;
}

/// Returns where a plain drop of the piece that was \a meant lands after one more step or turn.
std::vector<Piece> dropsBeside(const Position& position, const Piece& meant)
{
    const Rules& rules = *position.rules;
    const Piece high{meant.type, meant.rotation, {meant.origin.x, position.piece.origin.y}};
    std::vector<Piece> drops;
    for (const Action key : {Action::Left, Action::Right, Action::Rotate, Action::RotateBack}) {
        Piece piece = high;
        if (rules.allows(key) && rules.fits(position.board, high)
            && (isDirection(key) ? rules.tryMove(position.board, piece, offsetOf(key))
                                 : rules.tryTurn(position.board, piece, key)))
            drops.push_back(rules.landed(position.board, piece));
    }
    return drops;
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

Player sealingBySlips(int pieces, const Player& sound, std::vector<int>& slips)
{
    const auto choose = [=, &slips, number = 0](const Position& position) mutable {
        const Plan meant = sound.choose(position);
        const Rules& rules = *position.rules;
        const Piece& piece = meant.placement.piece;
        if (++number < (slips.empty() ? 0 : slips.back()) + pieces || position.board.roofs(rules.cells(piece)))
            return meant;
        const auto sealedBy = [&](const Piece& each) { return sealedCellsIn(boardAfter(rules, position.board, each)); };
        std::vector<Piece> drops = dropsBeside(position, piece);
        std::erase_if(drops, [&](const Piece& drop) {
            return sealedBy(drop) <= std::max(sealedBy(piece), sealedCellsIn(position.board))
                || !findRoute(position, {{drop}, meant.useHold});
        });
        if (drops.empty())
            return meant;
        slips.push_back(number);
        return Plan{{drops[Random(Field(position.board).hash()).below(static_cast<int>(drops.size()))]}, meant.useHold};
    };
    return {choose, sound.pace};
}

Player neverSteering(bot::Pace pace)
{
    return {[](const Position& position) { return Plan{{position.rules->landed(position.board, position.piece)}}; },
            pace};
}

Replay gameOfKind(GameKind kind, const Player& player, std::uint64_t seed, int pieces)
{
    const Setup setup = kind == GameKind::Dig ? Setup::ofVariant(kind, 100, seed) : Setup::of(kind, seed);
    Playthrough playthrough(setup);
    playInTime(playthrough, {player, Animal::Monkey}, afterPieces(pieces));
    return playthrough.replay();
}

} // namespace fangkuai::test
