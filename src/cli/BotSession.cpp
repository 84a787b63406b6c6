#include "cli/BotSession.h"

#include "ai/bot/Planner.h"
#include "ai/people/Model.h"
#include "cli/Console.h"
#include "game/core/Command.h"
#include "game/core/Notation.h"

#include <algorithm>

namespace fangkuai::cli {
namespace {

/// Returns the position with the next piece in play or, if only that has room, the piece that a hold brings. Our rules
/// would end the game there, but a front end's need not. Returns nothing if neither piece has room.
std::optional<Position> positionIn(const Turn& turn, int waitingGarbage)
{
    for (const bool useHold : {false, true}) {
        const TakenPiece taken = turn.take(useHold);
        if (const std::optional<Piece> piece =
                taken.piece ? turn.rules->entered(turn.board, *taken.piece) : std::nullopt) {
            return Position{.board = turn.board,
                            .piece = *piece,
                            .heldPiece = taken.heldAfter,
                            .canHold = !useHold,
                            .previews = {turn.queue.begin() + taken.fromQueue, turn.queue.end()},
                            .chain = turn.chain,
                            .waitingGarbage = waitingGarbage};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Failure> BotSession::handle(const BotProtocol::Message& message)
{
    using Result = std::optional<Failure>;
    return std::visit(Overloaded{
                          [&](BotProtocol::Simple simple) { return handleSimple(simple); },
                          [&](const BotProtocol::Start& start) {
                              turn_ = Turn{.board = start.board,
                                           .queue = unturned(start.queue),
                                           .heldPiece = start.hold,
                                           .chain = start.chain};
                              return Result();
                          },
                          [&](BotProtocol::Suggest question) { return suggest(question.incoming); },
                          [&](const Placement& move) { return play(move); },
                          [&](BotProtocol::NewPiece piece) {
                              if (!turn_)
                                  return Result(notStarted());
                              turn_->queue.push_back({piece.type});
                              return Result();
                          },
                      },
                      message);
}

std::optional<Failure> BotSession::handleSimple(BotProtocol::Simple message)
{
    switch (message) {
    case BotProtocol::Simple::Rules:
        printJson(BotProtocol::ready());
        break;
    case BotProtocol::Simple::Stop:
        turn_.reset();
        break;
    case BotProtocol::Simple::Quit:
        quit_ = true;
        break;
    case BotProtocol::Simple::Unknown:
        break;
    }
    return std::nullopt;
}

std::optional<Failure> BotSession::suggest(int incoming) const
{
    // Even a senseless question is answered, or the front end would wait for ever.
    printJson(BotProtocol::suggestion(bestMoves(incoming)));
    return checkPieceInPlay();
}

/// Does not check how the piece got to its place, since the front end's kicks may not be ours.
std::optional<Failure> BotSession::play(const Placement& move)
{
    if (std::optional<Failure> failure = checkPieceInPlay())
        return failure;
    const Board& board = turn_->board;
    const PieceType type = move.piece.type;
    const Plan plan = turn_->planFor(move);
    if (turn_->take(plan.useHold).piece != Dealt{type})
        return Failure{tr("%1 is neither the piece in play nor the one that hold brings").arg(letterOf(type))};
    const Cells cells = modernRules().cells(move.piece);
    if (!board.fits(cells) || !std::ranges::all_of(cells, Board::contains))
        return Failure{tr("the move overlaps the stack or leaves the board")};
    if (modernRules().landed(board, move.piece) != move.piece)
        return Failure{tr("the move leaves its piece in the air")};
    turn_ = turn_->after(plan);
    return std::nullopt;
}

std::vector<Plan> BotSession::bestMoves(int incoming) const
{
    // More previews would spread the budget too thin.
    constexpr std::size_t mostPreviews = 7;
    constexpr std::size_t mostGuesses = 3;
    const std::optional<Position> position =
        turn_ && !turn_->queue.empty() ? positionIn(*turn_, incoming) : std::nullopt;
    if (!position)
        return {};
    if (options_.style == Style::People)
        return people::likeliestMoves(*position, people::Strength::Regular, mostGuesses);
    const auto evaluation =
        bot::Evaluation::strongest(options_.style == Style::Dig ? Aim::Dig : Aim::Attack, *position);
    const bot::SearchSettings settings{options_.nodes, mostPreviews};
    const Plan best = *bot::choosePlan(*position, evaluation, settings);
    std::vector<Plan> plans = bot::fallbacksFor(best, *position, evaluation, settings);
    plans.insert(plans.begin(), best);
    return plans;
}

std::optional<Failure> BotSession::checkPieceInPlay() const
{
    if (!turn_)
        return notStarted();
    if (turn_->queue.empty())
        return Failure{tr("the queue is empty")};
    return std::nullopt;
}

Failure BotSession::notStarted()
{
    return {tr("no game is under way: send \"start\" first")};
}

} // namespace fangkuai::cli
