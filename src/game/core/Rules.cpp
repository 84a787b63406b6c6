#include "game/core/Rules.h"

#include <algorithm>
#include <tuple>

namespace fangkuai {
namespace {

/// Returns the first of \a cells that is blocked, in reading order. At least one must be.
Point firstBlocked(const Board& board, const Cells& cells)
{
    return std::ranges::min(cells, {}, [&](Point p) { return std::tuple(!board.isBlocked(p), -p.y, p.x); });
}

Spin spinOf(const Rules& rules, const Board& board, const Piece& piece, bool tookFarKick)
{
    const Spins spins = rules.scoring.spins;
    const Spin byCorners = spins != Spins::None ? cornerSpinOf(board, piece, tookFarKick) : Spin::None;
    if (byCorners != Spin::None || spins != Spins::OfAnyPiece)
        return byCorners;
    constexpr std::array<Point, 4> steps{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
    const bool canMove = std::ranges::any_of(steps, [&](Point step) { return rules.fits(board, piece.moved(step)); });
    return canMove ? Spin::None : Spin::Mini;
}

} // namespace

Spin cornerSpinOf(const Board& board, const Piece& piece, bool tookFarKick)
{
    if (piece.type != PieceType::T)
        return Spin::None;

    // The corners go clockwise from the top left, so filled(0) and filled(1) are the two that the T points between.
    static constexpr std::array<Point, 4> corners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
    const auto filled = [&](int nth) { return board.isBlocked(piece.origin + corners[(piece.rotation + nth) % 4]); };
    if (std::ranges::count_if(std::array{0, 1, 2, 3}, filled) < 3)
        return Spin::None;
    return (filled(0) && filled(1)) || tookFarKick ? Spin::Full : Spin::Mini;
}

bool Rules::allows(Action action) const
{
    return std::ranges::find(actions, action) != actions.end();
}

bool Rules::coverAlike(const Piece& a, const Piece& b) const
{
    return std::ranges::is_permutation(cells(a), cells(b));
}

std::optional<Piece> Rules::pieceCovering(PieceType type, int turns, const Cells& wanted) const
{
    const Piece piece{type, turns, sorted(wanted).front() - orientation(type, turns).offsets.front()};
    return cells(piece) == sorted(wanted) ? std::optional(piece) : std::nullopt;
}

std::optional<Piece> Rules::entered(const Board& board, Dealt dealt) const
{
    Piece piece = spawned(dealt.type, dealt.rotation);
    if (!fits(board, piece))
        return std::nullopt;
    for (int row = 0; row < rotation.rowsDownOnEntry; ++row)
        tryMove(board, piece, oneDown);
    return piece;
}

Piece Rules::landed(const Board& board, Piece piece) const
{
    while (tryMove(board, piece, oneDown)) {
    }
    return piece;
}

std::optional<RotationResult> Rules::turned(const Board& board, const Piece& piece, Action way,
                                            LockDelay::Count count) const
{
    const Piece inPlace{piece.type, (piece.rotation + quartersOf(way)) % 4, piece.origin};
    const Orientation& from = orientation(piece.type, piece.rotation);
    const Kicks& kicks = from.kicks[inPlace.rotation];
    const bool mayClimb = !lockDelay || !lockDelay->isSpent(count);
    for (int kick = 0; kick < std::ssize(kicks); ++kick) {
        if (Piece candidate = inPlace; (mayClimb || kicks[kick].y <= 0) && tryMove(board, candidate, kicks[kick]))
            return RotationResult{candidate, kick,
                                  spinOf(*this, board, candidate, kick == farKick && hasFarKick(piece.rotation, way))};
        if (from.columnWithoutKicks
            && firstBlocked(board, cells(inPlace)).x == piece.origin.x + *from.columnWithoutKicks)
            break;
    }
    return std::nullopt;
}

bool Rules::tryMove(const Board& board, Piece& piece, Point by) const
{
    if (!fits(board, piece.moved(by)))
        return false;
    piece = piece.moved(by);
    return true;
}

bool Rules::tryTurn(const Board& board, Piece& piece, Action way) const
{
    const std::optional<RotationResult> turn = turned(board, piece, way);
    if (turn)
        piece = turn->piece;
    return turn.has_value();
}

std::span<const Rules* const> allRules()
{
    static const std::array sets{&classicRules(), &basicRules(),  &modernRules(),       &consoleRules(),
                                 &masterRules(),  &leagueRules(), &chainedLeagueRules()};
    return sets;
}

const Rules* rulesNamed(std::string_view name)
{
    const auto sets = allRules();
    const auto found = std::ranges::find(sets, name, &Rules::name);
    return found != sets.end() ? *found : nullptr;
}

} // namespace fangkuai
