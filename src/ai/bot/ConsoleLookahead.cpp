#include "ai/bot/ConsoleLookahead.h"

#include "game/core/Dealer.h"

#include <limits>
#include <numeric>

namespace fangkuai::bot {
namespace {

using Move = ConsoleLookahead::Move;

int withLaterCost(const Move& move, int later)
{
    return burnCostOf(move.rowsCleared) + later * consoleDiscount / 100;
}

int meanAfter(PieceType type, const ByPiece<int>& costs)
{
    const ByPiece<int>& lots = Dealer::seldomTwiceLots(type);
    return std::inner_product(lots.begin(), lots.end(), costs.begin(), 0) / Dealer::seldomTwiceLotCount;
}

} // namespace

int Move::meanCost() const
{
    return meanAfter(piece.type, costs);
}

Move ConsoleLookahead::moveOf(const Field& field, const ConsolePhase& phase, const Piece& piece)
{
    Move move{.piece = piece, .field = field};
    move.rowsCleared = countFewBits(move.field.lock(consoleRules(), piece));
    move.phase = phase.after(move.rowsCleared);
    if (move.phase.isOver())
        move.costs.fill(move.phase.finalCost());
    else
        move.costs = costsOf(move.field, move.phase, network_);
    for (int& cost : move.costs)
        cost = withLaterCost(move, cost);
    ++nodes_;
    return move;
}

std::vector<Move> ConsoleLookahead::movesIn(const TapReach& reach, const Field& field, const ConsolePhase& phase)
{
    std::vector<Move> moves;
    moves.reserve(reach.landings().size());
    for (const TapReach::Landing& landing : reach.landings())
        moves.emplace_back(moveOf(field, phase, landing.piece)).approaches = landing.approaches;
    return moves;
}

std::vector<Move> ConsoleLookahead::movesAfter(const Move& move, PieceType next)
{
    return movesIn(TapReach(move.field, next, move.phase.rowsPerPress), move.field, move.phase);
}

void ConsoleLookahead::deepenFor(PieceType next, std::span<Move> moves, int pieces, int width)
{
    const auto costOf = [next](Move* move) -> int& { return move->costs[indexOf(next)]; };
    std::vector<Move*> unseen;
    for (Move& move : moves)
        unseen.push_back(&move);

    // It goes on past the width while a move that it has not looked at would be chosen, but not for ever.
    int least = std::numeric_limits<int>::max() / 2;
    for (int seen = 0; seen < 2 * width && !unseen.empty(); ++seen) {
        const auto best = std::ranges::min_element(unseen, {}, costOf);
        if (costOf(*best) >= least + (seen < width ? doubtAbout(least) : 0))
            break;
        costOf(*best) = costAfter(**best, next, pieces);
        least = std::min(least, costOf(*best));
        unseen.erase(best);
    }
}

void ConsoleLookahead::deepen(std::span<Move> moves, int pieces, int width)
{
    for (const PieceType next : allPieceTypes)
        deepenFor(next, moves, pieces, width);
}

int ConsoleLookahead::costAfter(const Move& move, PieceType next, int pieces)
{
    constexpr int laterWidth = 2;
    if (move.phase.isOver())
        return move.costs[indexOf(next)];
    std::vector<Move> moves = movesAfter(move, next);
    if (moves.empty())
        return withLaterCost(move, move.phase.finalCost());
    if (pieces > 1)
        deepen(moves, pieces - 1, laterWidth);
    return withLaterCost(move, chooseBlind(moves).cost);
}

ConsoleLookahead::BlindChoice ConsoleLookahead::chooseBlind(std::span<const Move> moves)
{
    BlindChoice best{std::numeric_limits<int>::max()};
    ByPiece<int> least;
    least.fill(best.cost);
    ByPiece<TapReach::Poses> promising{};
    for (int index = 0; index < std::ssize(moves); ++index) {
        const Move& move = moves[index];
        if (const int cost = move.meanCost(); cost < best.cost) {
            best.cost = cost;
            best.moves.fill(index);
        }
        for (std::size_t next = 0; next < least.size(); ++next) {
            if (move.approaches != 0 && move.costs[next] < least[next]) {
                least[next] = move.costs[next];
                promising[next] = move.approaches;
            }
        }
    }

    // Most often one pose leads to the best move for every piece, and then no other needs a look.
    TapReach::Poses toAll = ~TapReach::Poses{0};
    TapReach::Poses toAny = 0;
    for (const TapReach::Poses poses : promising) {
        toAll &= poses;
        toAny |= poses;
    }
    for (TapReach::Poses poses = toAll != 0 ? std::bit_floor(toAll) : toAny; poses != 0; poses &= poses - 1) {
        BlindChoice choice{.pose = std::countr_zero(poses)};
        least.fill(std::numeric_limits<int>::max());
        for (int index = 0; index < std::ssize(moves); ++index) {
            if ((moves[index].approaches >> *choice.pose & 1) == 0)
                continue;
            for (std::size_t next = 0; next < least.size(); ++next) {
                choice.moves[next] = moves[index].costs[next] < least[next] ? index : choice.moves[next];
                least[next] = std::min(least[next], moves[index].costs[next]);
            }
        }
        choice.cost = meanAfter(moves.front().piece.type, least);
        best = choice.cost < best.cost ? choice : best;
    }
    return best;
}

} // namespace fangkuai::bot
