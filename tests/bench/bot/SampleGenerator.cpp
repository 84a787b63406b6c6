#include "bench/bot/SampleGenerator.h"

#include "ai/bot/BeamSearch.h"
#include "ai/moves/Mirror.h"

#include <algorithm>
#include <numeric>

namespace fangkuai::test {
namespace {

using namespace bot;

constexpr int piecesPerGame = 200;
constexpr int piecesInSight = 6;
constexpr int rivals = 8;
/// A lost game would otherwise outweigh all other samples.
constexpr int greatestLoss = 2500;
/// A search from a sample meets as much garbage as came during this many moves.
constexpr std::size_t movesOfGarbage = 4;
constexpr int meanShaftDepth = 3;

Board boardOf(const BoardState& state, bool mirror = false)
{
    Board board;
    for (int x = 0; x < Field::width; ++x) {
        for (Column rows = state.field[x]; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            board.set({mirror ? Field::width - 1 - x : x, y}, y < state.garbageRows ? Cell::Garbage : Cell::O);
        }
    }
    return board;
}

/// Returns the best states that \a search finds after \a depth pieces, the best first.
std::vector<BoardState> bestStates(const BeamSearch& search, int depth, int nodes)
{
    constexpr int fewChildren = 40;
    BeamSearch::Frontier frontier = search.start(search.candidates());
    while (frontier.piecesPlaced < depth) {
        const int share = std::max((nodes - frontier.nodesSpent) / (depth - frontier.piecesPlaced), 1);
        if (!search.deepen(frontier, share, share / fewChildren + 1))
            return {};
    }
    std::vector<BoardState> states;
    for (const BeamSearch::Node& node : frontier.nodes) {
        if (!node.dead)
            states.push_back(node.state);
    }
    return states;
}

} // namespace

SampleGenerator::SampleGenerator(RuleSet rules, const Evaluation& evaluation, int nodes, std::uint64_t seed)
    : rules_(rules), aim_(evaluation.aim()), evaluation_(evaluation), nodes_(nodes), random_(seed)
{
    startGame();
}

void SampleGenerator::startGame()
{
    const std::uint64_t seed = random_.next();
    Dealer dealer(rules_->dealing, seed);
    pieces_.resize(piecesPerGame + 3 * piecesInSight);
    std::ranges::generate(pieces_, [&] { return dealer.take(); });
    game_ = calmGame(*rules_, seed, aim_ == Aim::Dig ? 2 * piecesPerGame : 0);
    game_->press(Action::Hold);
    game_->release(Action::Hold);
    // The weights must also judge a person's stack.
    rough_ = random_.below(4) == 0;

    opponent_.reset();
    barrage_.reset();
    received_.clear();
    if (!evaluation_.defends())
        return;
    // A third of the games are left in peace, as garbage is noise to all that has to do with shape.
    if (const int kind = random_.below(3); kind == 0)
        opponent_ = calmGame(*rules_, random_.next());
    else if (kind == 1)
        barrage_.emplace(60 + random_.below(50), random_.next());
}

void SampleGenerator::playOn()
{
    const bool slips = rough_ && random_.below(12) == 0;
    const SearchSettings settings =
        slips ? SearchSettings{.previews = 0, .carelessness = 1500} : SearchSettings{.nodes = nodes_};
    received_.push_back(answer(takeTurn(*game_, chooserOf(evaluation_, settings))));
    if (received_.size() > movesOfGarbage)
        received_.pop_front();
    if (game_->isOver() || game_->tally().pieces == piecesPerGame || (opponent_ && opponent_->isOver()))
        startGame();
}

int SampleGenerator::answer(int sent)
{
    if (!opponent_)
        return barrage_ ? barrage_->strike(*game_) : 0;
    if (sent > 0)
        opponent_->receiveAttack(sent);
    const int rows = takeTurn(*opponent_, chooserOf(evaluation_, {.nodes = nodes_}));
    if (rows > 0)
        game_->receiveAttack(rows);
    return rows;
}

SampleGroup SampleGenerator::next()
{
    playOn();
    const int depth = 1 + random_.below(piecesInSight);
    const std::vector<BoardState> states =
        bestStates(BeamSearch(*Position::of(*game_), evaluation_), depth, 2 * nodes_);
    // One piece more than those placed has gone into the hold.
    const auto coming = std::span(pieces_).subspan(game_->tally().pieces + 1 + depth);
    const Random holes(random_.next());

    SampleGroup group;
    std::optional<int> best;
    // The ranks lie densest at the top, where the search must tell states apart most finely.
    for (int nth = 0, rank = 0; nth < rivals && rank < std::ssize(states);
         rank += 1 + random_.below(1 + nth * nth / 3), ++nth) {
        const std::optional<int> value = valueOf(states[rank], coming, holes);
        best = std::max(best, value);
        group.push_back({states[rank], value ? *value : -std::numeric_limits<double>::infinity()});
    }
    if (!best)
        return {};
    for (Sample& sample : group)
        sample.value = std::max<double>(sample.value, *best - greatestLoss);
    return group;
}

/// Returns nothing if the game is lost.
std::optional<int> SampleGenerator::valueOf(const BoardState& state, std::span<const Dealt> pieces, Random holes) const
{
    Position position{
        .rules = rules_, .board = boardOf(state), .heldPiece = state.heldPiece, .canHold = true, .chain = state.chain};
    while (aim_ == Aim::Dig && position.board.garbageRows() < Garbage::mostDigRowsOnBoard) {
        const int above = std::countr_one(position.board.rowMask(0));
        position.board.raiseGarbageRow((above + 1 + holes.below(Board::width - 1)) % Board::width);
    }
    for (int row = 0, hole = 0; row < state.risenRows; ++row) {
        if (row == 0 || holes.below(meanShaftDepth) == 0)
            hole = holes.below(Board::width);
        position.board.raiseGarbageRow(hole);
    }
    position.waitingGarbage = std::accumulate(received_.begin(), received_.end(), state.waitingGarbage);
    const std::optional<Piece> piece = position.rules->entered(position.board, pieces.front());
    if (!piece)
        return std::nullopt;
    position.piece = *piece;
    position.previews.assign(pieces.begin() + 1, pieces.begin() + piecesInSight);

    const BeamSearch search(position, evaluation_);
    const std::optional<SearchResult> result = search.best(search.candidates(), nodes_);
    return result && !result->doomed ? std::optional(result->value) : std::nullopt;
}

BoardState mirrored(const BoardState& state)
{
    BoardState image = state;
    image.field = Field(boardOf(state, true));
    if (state.heldPiece)
        image.heldPiece = mirrorImage(*state.heldPiece);
    return image;
}

} // namespace fangkuai::test
