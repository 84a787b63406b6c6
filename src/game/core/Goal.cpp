#include "game/core/Goal.h"

#include "game/core/Match.h"

#include <algorithm>

namespace fangkuai {
namespace {

int lanternsFreedIn(const Match& match)
{
    int freed = 0;
    for (const Seat seat : match.seats())
        freed += match.goalCells(seat).done();
    return freed;
}

/// Whether a piece could still fall onto one of the picture's dots, on any board.
bool hasDotInTheOpen(const Match& match)
{
    return std::ranges::any_of(match.seats(), [&](Seat seat) {
        Board board = match.game(seat).board();
        board.removeFullRows();
        return !std::ranges::all_of(match.goalCells(seat).open(), [&](Point dot) { return isBuried(board, dot); });
    });
}

} // namespace

Progress progressToward(const Goal& goal, const Match& match)
{
    using namespace goals;
    const Game& game = match.game();
    const auto toward = [](int needed, int done) { return Progress{std::clamp(done, 0, needed), needed}; };
    const auto inMillis = [](Duration span) { return static_cast<int>(std::chrono::floor<Millis>(span).count()); };
    return std::visit(
        Overloaded{
            [](Survive) { return Progress(); },
            [](PlayFreely) { return Progress(); },
            [&](PlayQueue) {
                const StartingPosition& start = match.setup().start;
                return toward(static_cast<int>(start.queue.size()) + (start.heldPiece ? 1 : 0), game.tally().pieces);
            },
            [&](ClearLines each) { return toward(each.lines, match.teamTotal(&Tally::lines)); },
            [&](DigRows each) { return toward(each.rows, game.garbage().raisedRows() - game.board().garbageRows()); },
            [&](ReachLevel each) { return toward(each.level, game.level()); },
            [&](PlayFor each) { return toward(inMillis(each.time), inMillis(match.now())); },
            [&](WinRounds each) { return Progress{match.roundsWon(match.viewpoint()), each.rounds}; },
            [&](FreeLanterns each) { return toward(each.lanterns, lanternsFreedIn(match)); },
            [&](FillPicture) {
                return toward(match.goalCells(Seat::First).all(), match.goalCells(Seat::First).done());
            },
            [&](ClearAtOnce each) {
                return toward(each.times,
                              match.teamTotal([each](const Tally& tally) { return tally.clearsOf(each.rows); }));
            },
        },
        goal);
}

Outcome outcomeUnder(const Goal& goal, const Match& match)
{
    using namespace goals;
    const bool hasToppedOut = std::ranges::all_of(match.seats(), [&](Seat seat) { return match.game(seat).isOver(); });
    const Outcome survival = hasToppedOut || match.piecesLeft() == 0 ? Outcome::Lost : Outcome::Undecided;
    // A lock that reaches the goal completes it, even if no piece has room afterwards.
    const auto byProgress = [&] { return progressToward(goal, match).left() == 0 ? Outcome::Completed : survival; };
    return std::visit(Overloaded{
                          [&](Survive) { return survival; },
                          [](PlayFreely) { return Outcome::Undecided; },
                          [](PlayQueue) { return Outcome::Undecided; },
                          [&](ClearLines) { return byProgress(); },
                          [&](DigRows) { return byProgress(); },
                          [&](ReachLevel) { return byProgress(); },
                          [&](PlayFor) { return hasToppedOut ? Outcome::Lost : byProgress(); },
                          [&](FreeLanterns) { return byProgress(); },
                          [&](ClearAtOnce) { return byProgress(); },
                          [&](FillPicture each) {
                              if (survival == Outcome::Undecided && hasDotInTheOpen(match))
                                  return Outcome::Undecided;
                              return progressToward(goal, match).left() <= each.spareDots ? Outcome::Completed
                                                                                          : Outcome::Lost;
                          },
                          [&](WinRounds each) {
                              if (match.roundsWon(Seat::First) == each.rounds)
                                  return Outcome::Completed;
                              return match.roundsWon(Seat::Second) == each.rounds ? Outcome::Lost : Outcome::Undecided;
                          },
                      },
                      goal);
}

} // namespace fangkuai
