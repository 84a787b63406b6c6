#include "cli/BotSession.h"

#include "ai/bot/Planner.h"
#include "cli/Console.h"
#include "game/core/Command.h"
#include "game/core/Notation.h"

#include <algorithm>

namespace fangkuai::cli {
namespace {

/// Puts a piece of this \a type in play, or the one that a hold brings if only that has room. Our rules would end the
/// game there, but a front end's need not. Returns whether either has room.
bool bringIn(Position& position, PieceType type)
{
    std::optional<Piece> piece = position.rules->entered(position.board, {type});
    if (const std::optional<PieceType> other = position.pieceAfterHold(); !piece && other) {
        piece = position.rules->entered(position.board, {*other});
        if (!position.heldPiece)
            position.previews.erase(position.previews.begin());
        position.heldPiece = type;
        position.canHold = false;
    }
    position.piece = piece.value_or(Piece());
    return piece.has_value();
}

} // namespace

std::optional<Failure> BotSession::handle(const BotProtocol::Message& message)
{
    using Result = std::optional<Failure>;
    return std::visit(Overloaded{
                          [&](BotProtocol::Plain plain) { return handlePlain(plain); },
                          [&](const BotProtocol::Start& start) {
                              game_ = start;
                              return Result();
                          },
                          [&](BotProtocol::Suggest question) { return suggest(question.incoming); },
                          [&](const BotProtocol::Move& move) { return game_ ? play(move) : notStarted(); },
                          [&](BotProtocol::NewPiece piece) {
                              if (!game_)
                                  return Result(notStarted());
                              game_->queue.push_back(piece.type);
                              return Result();
                          },
                      },
                      message);
}

std::optional<Failure> BotSession::handlePlain(BotProtocol::Plain message)
{
    switch (message) {
    case BotProtocol::Plain::Rules:
        printJson(BotProtocol::ready());
        break;
    case BotProtocol::Plain::Stop:
        game_.reset();
        break;
    case BotProtocol::Plain::Quit:
        quit_ = true;
        break;
    case BotProtocol::Plain::Unknown:
        break;
    }
    return std::nullopt;
}

std::optional<Failure> BotSession::suggest(int incoming) const
{
    // Even a senseless question is answered, or the front end would wait for ever.
    printJson(BotProtocol::suggestion(bestMove(incoming)));
    if (!game_)
        return notStarted();
    if (game_->queue.empty())
        return Failure{tr("the queue is empty")};
    return std::nullopt;
}

/// How the piece got there is the front end's affair: its kicks may not be ours.
std::optional<Failure> BotSession::play(const BotProtocol::Move& move)
{
    auto& [board, hold, queue, chain] = *game_;
    if (queue.empty())
        return Failure{tr("the queue is empty")};
    const PieceType type = move.piece.type;
    const bool usesHold = type != queue.front();
    if (usesHold && (hold ? type != *hold : queue.size() < 2 || type != queue[1]))
        return Failure{tr("%1 is neither the piece in play nor the one that hold brings").arg(letterOf(type))};
    const Cells cells = modernRules().cells(move.piece);
    if (!board.fits(cells) || !std::ranges::all_of(cells, Board::contains))
        return Failure{tr("the move overlaps the stack or leaves the board")};
    if (modernRules().landed(board, move.piece) != move.piece)
        return Failure{tr("the move leaves its piece in the air")};

    const int taken = usesHold && !hold ? 2 : 1;
    if (usesHold)
        hold = queue.front();
    queue.erase(queue.begin(), queue.begin() + taken);
    for (const Point cell : cells)
        board.set(cell, cellOf(type));
    const int rows = static_cast<int>(board.fullRows().count());
    board.removeFullRows();
    modernRules().scoring.judge(chain, rows, move.spin, board.stackHeight() == 0);
    return std::nullopt;
}

std::optional<BotProtocol::Move> BotSession::bestMove(int incoming) const
{
    // A longer look would spread the budget too thin.
    constexpr std::size_t mostPreviews = 7;
    if (!game_ || game_->queue.empty())
        return std::nullopt;
    Position position{.board = game_->board, .heldPiece = game_->hold, .canHold = true, .chain = game_->chain};
    position.previews = unturned(std::span(game_->queue).subspan(1));
    if (!bringIn(position, game_->queue.front()))
        return std::nullopt;
    position.waitingGarbage = incoming;

    const Plan plan = *bot::choosePlan(position, bot::Evaluation(Aim::Attack), {nodes_, mostPreviews});
    return BotProtocol::Move{plan.placement.piece, plan.placement.spin};
}

Failure BotSession::notStarted()
{
    return {tr("no game is under way: send \"start\" first")};
}

} // namespace fangkuai::cli
