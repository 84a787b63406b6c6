#include "ai/bot/PlainSearch.h"

#include <algorithm>

namespace fangkuai::test {

std::vector<Placement> plainPlacements(const Rules& rules, const Board& board, const Piece& start, Flips flips)
{
    constexpr int margin = 4;
    constexpr int columns = Board::width + 2 * margin;
    std::bitset<std::size_t{3} * 4 * columns*(Board::height + 2 * margin)> seen;
    std::vector<Placement> states;
    const auto reach = [&](const Piece& piece, Spin spin) {
        const int place = (piece.origin.y + margin) * columns + piece.origin.x + margin;
        const std::size_t index = (place * 4 + piece.rotation) * 3 + indexOf(spin);
        if (!seen.test(index))
            states.push_back({piece, spin});
        seen.set(index);
    };
    const auto step = [&](const Piece& to) {
        const bool fits = board.fits(rules.cells(to));
        if (fits)
            reach(to, Spin::None);
        return fits;
    };

    std::vector<Placement> resting;
    // A piece that is already wedged in got there by a turn.
    const auto fitsAfter = [&](Point move) { return rules.fits(board, start.moved(move)); };
    const bool isWedged = std::ranges::none_of(std::array<Point, 4>{{{-1, 0}, {1, 0}, {0, 1}, oneDown}}, fitsAfter);
    if (rules.fits(board, start))
        reach(start, isWedged && rules.scoring.spins == Spins::OfAnyPiece ? Spin::Mini : Spin::None);
    for (std::size_t next = 0; next < states.size(); ++next) {
        const Placement state = states[next];
        step(state.piece.moved({-1, 0}));
        step(state.piece.moved({1, 0}));
        if (!step(state.piece.moved(oneDown)))
            resting.push_back(state);
        for (const Action action : {Action::Rotate, Action::RotateBack, Action::Flip}) {
            const bool isAllowed = rules.allows(action) && (action != Action::Flip || flips == Flips::Allowed);
            if (const auto turn = isAllowed ? rules.turned(board, state.piece, action) : std::nullopt)
                reach(turn->piece, turn->spin);
        }
    }
    return resting;
}

std::uint64_t plainPerft(std::span<const PieceType> queue, const Board& board)
{
    const Rules& rules = modernRules();
    std::vector<Cells> places;
    for (const Placement& placement : plainPlacements(rules, board, rules.spawned(queue.front()).moved(oneDown)))
        places.push_back(rules.cells(placement.piece));
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    if (queue.size() == 1)
        return places.size();

    std::uint64_t leaves = 0;
    for (const Cells& cells : places) {
        Board next = board;
        next.place(cells, queue.front());
        next.removeFullRows();
        leaves += plainPerft(queue.subspan(1), next);
    }
    return leaves;
}

} // namespace fangkuai::test
