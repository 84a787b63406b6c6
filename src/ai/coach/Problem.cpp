#include "ai/coach/Problem.h"

#include "ai/bot/Search.h"
#include "ai/moves/Mirror.h"

#include <algorithm>
#include <set>

namespace fangkuai::coach {
namespace {

/// This limit for a level, a combo or waiting rows is beyond any game, and far from overflowing.
constexpr int mostOfAnyCount = 10'000;

bool isPieceType(PieceType type)
{
    return indexOf(type) < allPieceTypes.size();
}

Range<int> levelsReachedIn(const GameInfo& game)
{
    const Levelling& levelling = game.rules->levelling;
    return {game.levels.least,
            levelling.afterLock != nullptr ? levelling.last.value_or(mostOfAnyCount) : game.levels.most};
}

bool canBeDealt(Dealt dealt, const Dealing& dealing)
{
    const int mostTurns = dealing.method == Dealing::Method::UniformTurned ? 3 : 0;
    return isPieceType(dealt.type) && Range<int>{0, mostTurns}.contains(dealt.rotation);
}

bool canComeAbout(const Chain& chain, const Scoring& scoring)
{
    const Range<int> counts{0, scoring.countsCombos ? mostOfAnyCount : 0};
    return counts.contains(chain.clearsInARow) && counts.contains(chain.rowsInARow)
        && Range<int>{0, scoring.countsBackToBack ? mostOfAnyCount : 0}.contains(chain.difficultInARow);
}

Board mirroredBoard(const Board& board)
{
    Board image;
    for (int y = 0; y < board.stackHeight(); ++y) {
        for (int x = 0; x < Board::width; ++x) {
            const std::optional<PieceType> type = pieceTypeOf(board.at({x, y}));
            image.set(mirrorImage(Point{x, y}), type ? cellOf(mirrorImage(*type)) : board.at({x, y}));
        }
    }
    return image;
}

std::set<std::pair<Cells, Spin>> movesOf(const Problem& problem)
{
    const auto search = bot::Search::of(problem.position(), bot::Evaluation(problem.aim()));
    std::set<std::pair<Cells, Spin>> moves;
    for (const bot::Candidate& candidate : search->candidates())
        moves.emplace(problem.rules().cells(candidate.plan.placement.piece), candidate.plan.placement.spin);
    return moves;
}

} // namespace

Problem Problem::in(const Setup& setup)
{
    return {.kind = setup.kind,
            .chosenRules = setup.rules != setup.info().rules ? std::optional(setup.rules) : std::nullopt,
            .likeGame = setup.judgedAs() != setup.kind ? std::optional(setup.judgedAs()) : std::nullopt};
}

void Problem::setChain(const Chain& played)
{
    chain = played;
    if (!rules().scoring.countsBackToBackLength)
        chain.difficultInARow = std::min(chain.difficultInARow, 1);
}

bool Problem::isValid() const
{
    if (std::max(indexOf(kind), indexOf(judgedAs())) >= allGames().size())
        return false;
    const bool hasChoice = infoOf(kind).hasChoiceOfRules && infoOf(judgedAs()).rules.isLikeModern();
    if ((chosenRules || likeGame) && !(hasChoice && ruleSet().isValid() && ruleSet().isLikeModern()))
        return false;
    const Rules& rules = this->rules();
    // The search needs room above the stack for a piece on end.
    const int highestStack = std::min(rules.keptRows, Field::height - 4);
    const int mostSeen = std::min(static_cast<int>(queue.size()), rules.dealing.previews + 1);
    return levelsReachedIn(infoOf(kind)).contains(level) && board.stackHeight() <= highestStack
        && board.fullRows().none() && queue.size() <= longestQueue && Range<int>{1, mostSeen}.contains(seen)
        && std::ranges::all_of(queue, [&](Dealt dealt) { return canBeDealt(dealt, rules.dealing); })
        && rules.entered(board, queue.front())
        && (!heldPiece || (isPieceType(*heldPiece) && rules.allows(Action::Hold))) && canComeAbout(chain, rules.scoring)
        && Range<int>{0, rules.scoring.attack != nullptr ? mostOfAnyCount : 0}.contains(waitingGarbage);
}

Turn Problem::turn() const
{
    return {ruleSet(), level, board, queue, heldPiece, chain, waitingGarbage};
}

Position Problem::position() const
{
    Turn visible = turn();
    visible.queue.resize(seen);
    return visible.position();
}

Piece Problem::startOf(PieceType type) const
{
    const Dealt dealt = type == queue.front().type ? queue.front() : Dealt{type};
    const Piece spawned = rules().spawned(type, dealt.rotation);
    return rules().frames() != nullptr ? spawned : rules().entered(board, dealt).value_or(spawned);
}

Problem Problem::mirrorImage() const
{
    Problem image = *this;
    image.board = mirroredBoard(board);
    for (Dealt& dealt : image.queue)
        dealt.type = fangkuai::mirrorImage(dealt.type);
    if (heldPiece)
        image.heldPiece = fangkuai::mirrorImage(*heldPiece);
    return image;
}

std::optional<Problem> Problem::mirrored() const
{
    // Where frames count, one wall is nearer than the other. Near the top, it matters that pieces appear off centre.
    constexpr int rowsToAppearIn = 6;
    if (rules().frames() != nullptr || board.stackHeight() > rules().visibleRows - rowsToAppearIn)
        return std::nullopt;

    // Some kicks work to one side only.
    const Problem image = mirrorImage();
    std::set<std::pair<Cells, Spin>> expected;
    for (const auto& [cells, spin] : movesOf(*this))
        expected.emplace(fangkuai::mirrorImage(cells), spin);
    return movesOf(image) == expected ? std::optional(image) : std::nullopt;
}

} // namespace fangkuai::coach
