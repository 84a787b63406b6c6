#include "bench/bot/MatchGames.h"

#include "ai/moves/Turn.h"

#include <utility>

namespace fangkuai::test {
namespace {

using namespace bot;

constexpr float discount = 0.98F;
constexpr float traceDecay = 0.8F;
/// With a third of this, the player wins as often but lasts half as long under heavy garbage.
constexpr float topOutValue = -180.0F * matchRewards.attack;

/// Returns the first move of the best line that a very narrow search finds from the \a frontier.
Plan firstMoveOfShortSearch(const BeamSearch& search, BeamSearch::Frontier frontier)
{
    constexpr int pieces = 3;
    constexpr int nodesForEach = 130;
    constexpr int width = 4;
    while (frontier.piecesPlaced < pieces && search.deepen(frontier, nodesForEach, width)) {
    }
    BeamSearch::Link link = frontier.nodes.front().link;
    while (link.before >= 0)
        link = frontier.trail[link.before];
    return link.plan;
}

} // namespace

MatchGames::MatchGames(const Network& network, int count, std::uint64_t seed)
    : evaluation_(Evaluation::byNetwork(network)), random_(seed)
{
    for (int index = 0; index < count; ++index)
        games_.push_back(newGame());
}

MatchGames::Game MatchGames::newGame()
{
    const int leastRate = looksAhead_ ? 80 : 60;
    return {.dealer = Dealer(modernRules().dealing, random_.next()),
            .rowsInHundredPieces = random_.below(12) == 0 ? 10 : leastRate + random_.below(70),
            .movesPerSlip = std::array{0, 0, 100, 30}[random_.below(4)]};
}

void MatchGames::strike(Game& game)
{
    // Most attacks are single clears, and a few are the sum of several that came in a row.
    constexpr auto sizes = std::to_array({1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 10});
    constexpr int meanSize = 4;
    if (random_.below(100 * meanSize) >= game.rowsInHundredPieces)
        return;
    const int rows = sizes[random_.below(sizes.size())];
    game.garbage.receive({.rows = rows, .hole = random_.below(Board::width), .locksToWait = 1});
    received_ += rows;
}

Step<MatchInputs> MatchGames::play(int index)
{
    Game& game = games_[index];
    const std::span<const Dealt> known = game.dealer.previews();
    // Deep in a search fewer pieces are known, and the value is then the mean over those that may come.
    const std::size_t shown = random_.below(2) == 0 ? known.size() : random_.below(3) * random_.below(3);
    Step<Inputs> step{matchInputsOf(game.seen, known.first(shown)), 0,
                      static_cast<float>(evaluation_.of(game.seen, known))};
    ++pieces_;

    strike(game);
    const std::optional<Piece> piece = modernRules().entered(game.board, game.dealer.take());
    const Position position{.board = game.board,
                            .piece = piece.value_or(Piece()),
                            .heldPiece = game.seen.heldPiece,
                            .canHold = true,
                            .previews = {game.dealer.previews().begin(), game.dealer.previews().end()},
                            .chain = game.seen.chain,
                            .waitingGarbage = game.garbage.waitingRows()};
    const BeamSearch search(position, evaluation_);
    const bool hasRoom = piece && game.board.stackHeight() < Field::height - 4;
    const BeamSearch::Frontier frontier = search.start(hasRoom ? search.candidates() : std::vector<Candidate>());
    if (frontier.nodes.empty() || frontier.nodes.front().dead) {
        step.surprise = topOutValue - step.estimate;
        ++topOuts_;
        game = newGame();
        return step;
    }

    const BeamSearch::Node best = looksAhead_
        ? search.start(std::array{Candidate{firstMoveOfShortSearch(search, frontier)}}).nodes.front()
        : frontier.nodes.front();
    step.surprise =
        static_cast<float>(best.earned) + discount * static_cast<float>(best.value - best.earned) - step.estimate;

    constexpr int worstSlip = 12;
    const BeamSearch::Node& slip =
        frontier.nodes[std::min<std::size_t>(random_.below(worstSlip), frontier.nodes.size() - 1)];
    const bool slips = game.movesPerSlip > 0 && random_.below(game.movesPerSlip) == 0 && !slip.dead;
    carryOut(game, position, slips ? slip : best);
    if (--game.piecesLeft == 0)
        game = newGame();
    else if (!slips)
        step.carry = discount * traceDecay;
    return step;
}

void MatchGames::carryOut(Game& game, const Position& position, const BeamSearch::Node& move)
{
    const Turn before{.board = game.board,
                      .queue = {{position.piece.type}, position.previews.front()},
                      .heldPiece = position.heldPiece,
                      .chain = position.chain};
    const Turn after = before.after(move.link.plan);
    if (after.queue.empty())
        game.dealer.take();
    game.board = after.board;
    game.seen = move.state;
    game.garbage.cancel(after.lastAttack);
    if (after.lastClear.rows == 0)
        game.garbage.raiseWaiting(game.board, {});
    game.garbage.noteLock();
    attack_ += after.lastAttack;
}

std::string MatchGames::takeReport()
{
    const double pieces = std::exchange(pieces_, 0);
    std::array<char, 160> text{};
    std::snprintf(text.data(), text.size(), "%.0fk pieces, %.3f attack and %.3f received for each, %.0f pieces a life",
                  pieces / 1000, std::exchange(attack_, 0) / pieces, std::exchange(received_, 0) / pieces,
                  pieces / std::max(std::exchange(topOuts_, 0), 1.0));
    return text.data();
}

} // namespace fangkuai::test
