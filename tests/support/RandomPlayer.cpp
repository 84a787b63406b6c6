#include "support/RandomPlayer.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace fangkuai::test {
namespace {

constexpr Millis twoFrames{34};

int untidiness(Board board, const Cells& cells)
{
    for (const Point p : cells)
        board.set(p, Cell::I);
    board.removeFullRows();

    int cost = 5 * (lowestRow(cells) + highestRow(cells));
    const int top = board.stackHeight();
    unsigned covered = 0;
    for (int y = top; y >= 0; --y) {
        const unsigned row = board.rowMask(y);
        const unsigned walled = row << 1 | 1U | 1U << (Board::width + 1);
        const unsigned below = y > 0 ? board.rowMask(y - 1) : Board::fullRow;
        cost += 7 * (std::popcount(walled ^ (walled >> 1)) - 3) + 18 * std::popcount(row ^ below)
            + 16 * std::popcount(covered & ~row);
        covered |= row;
    }
    return cost;
}

} // namespace

void mashKeys(Playthrough& playthrough, Random& random, int steps)
{
    const auto seats = playthrough.match().seats();
    for (; steps > 0 && !playthrough.match().isOver(); --steps) {
        playthrough.advanceTo(playthrough.now() + Millis(random.below(4) == 0 ? random.below(700) : random.below(40)));
        const Seat seat = seats[random.below(static_cast<int>(seats.size()))];
        const Action action = allActions[random.below(allActions.size())];
        const bool held = playthrough.match().game(seat).isHeld(action);
        playthrough.apply(seat, KeyChange{held ? KeyChange::Kind::Release : KeyChange::Kind::Press, action});
    }
}

std::vector<Action> tidyMove(const Game& game)
{
    const Rules& rules = game.rules();
    std::vector<Action> best;
    int lowestCost = std::numeric_limits<int>::max();
    std::vector<Action> turns;
    for (std::optional<Piece> turned = game.piece(); turned && turns.size() < 4; turns.push_back(Action::Rotate)) {
        for (const Action direction : {Action::Left, Action::Right}) {
            std::vector<Action> keys = turns;
            for (Piece piece = *turned; game.board().fits(rules.cells(piece)); keys.push_back(direction)) {
                const Piece landed = rules.landed(game.board(), piece);
                if (const int cost = untidiness(game.board(), rules.cells(landed)); cost < lowestCost) {
                    lowestCost = cost;
                    best = keys;
                    if (rules.allows(Action::Drop))
                        best.push_back(Action::Drop);
                    else if (rules.frames() == nullptr)
                        best.insert(best.end(), piece.origin.y - landed.origin.y, Action::Down);
                }
                piece = piece.moved({columnStep(direction), 0});
            }
        }
        const auto next = rules.turned(game.board(), *turned, Action::Rotate);
        turned = next ? std::optional(next->piece) : std::nullopt;
    }
    return best;
}

void playTidily(Playthrough& playthrough, int pieces, Millis keyInterval, Seat seat)
{
    const Match& match = playthrough.match();
    const bool inFrames = match.info().rules->frames() != nullptr;
    if (inFrames) // A tap must be over before the next key.
        keyInterval = std::max(keyInterval, twoFrames);
    const auto wait = [&] { playthrough.advanceTo(playthrough.now() + keyInterval); };
    for (; pieces > 0 && !match.isOver(); --pieces) {
        while (!match.isOver() && (!match.game(seat).piece() || match.isBetweenRounds()))
            wait();
        const int placed = match.game(seat).tally().pieces;
        for (const Action action : tidyMove(match.game(seat))) {
            wait();
            playthrough.apply(seat, KeyChange{KeyChange::Kind::Press, action});
            playthrough.apply(seat, KeyChange{KeyChange::Kind::Release, action});
        }
        if (inFrames) {
            wait();
            playthrough.apply(seat, KeyChange{KeyChange::Kind::Press, Action::Down});
        }
        while (!match.isOver() && !match.isBetweenRounds() && match.game(seat).tally().pieces == placed)
            playthrough.advanceTo(playthrough.now() + (inFrames ? twoFrames : keyInterval));
        if (inFrames)
            playthrough.apply(seat, KeyChange{KeyChange::Kind::Release, Action::Down});
    }
}

std::vector<Action> carelessSteps(const Game& game)
{
    const Rules& rules = game.rules();
    std::vector<Action> worst;
    int most = -1;
    for (const Action side : {Action::Left, Action::Right}) {
        Piece piece = game.piece().value();
        for (std::size_t steps = 1; rules.tryMove(game.board(), piece, offsetOf(side)); ++steps) {
            const Cells cells = rules.cells(rules.landed(game.board(), piece));
            int covered = 0;
            for (const Point cell : cells) {
                for (Point below = cell + oneDown;
                     !game.board().isBlocked(below) && std::ranges::count(cells, below) == 0; below = below + oneDown)
                    ++covered;
            }
            if (covered > most) {
                most = covered;
                worst.assign(steps, side);
            }
        }
    }
    return worst;
}

void misjudge(Playthrough& playthrough, int times)
{
    const auto tap = [&](Action action) {
        for (const auto kind : {KeyChange::Kind::Press, KeyChange::Kind::Release})
            playthrough.apply(Seat::First, KeyChange{kind, action});
    };
    for (int time = 0; time < times; ++time) {
        playTidily(playthrough, 3);
        playthrough.advanceTo(playthrough.now() + Millis(500));
        std::ranges::for_each(carelessSteps(playthrough.match().game()), tap);
        playthrough.advanceTo(playthrough.now() + timeToMisjudge);
        tap(Action::Drop);
    }
}

} // namespace fangkuai::test
