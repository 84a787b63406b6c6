#include "play/practice/Practice.h"

#include "ai/moves/KeySequence.h"
#include "game/core/Notation.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace fangkuai {

Practice::Practice(GameEngine& engine, QObject* parent) : QObject(parent), engine_(engine)
{
    connect(&engine, &GameEngine::happened, this, &Practice::checkFinesse);
    connect(&engine, &GameEngine::started, this, [this] {
        stroke_.clear();
        hasTypedQueue_ = false;
        shorterInput_.reset();
        setCursorShown(false);
    });
}

bool Practice::isActive() const
{
    return engine_.isUnderway() && engine_.match().info().allowsEdits && !engine_.match().seating().isWatched();
}

StartingPosition Practice::position() const
{
    const Game& game = engine_.match().game();
    return {game.board(), game.knownPieces(), game.heldPiece()};
}

void Practice::setBrush(Cell colour)
{
    brush_ = colour;
    emit changed();
}

void Practice::touch(Point cell, bool erase)
{
    if (!isActive())
        return;
    const bool erases = stroke_.empty() ? erase || engine_.match().game().board().at(cell) == brush_
                                        : stroke_.begin()->second == Cell::Empty;
    stroke_[cell] = erases ? Cell::Empty : brush_;
    emit changed();
}

void Practice::endStroke()
{
    Board board = engine_.match().game().board();
    for (const auto& [cell, content] : std::exchange(stroke_, {}))
        board.set(cell, content);
    setBoard(board);
    emit changed();
}

void Practice::setCursorShown(bool shown)
{
    cursor_ = shown ? std::optional(Point{}) : std::nullopt;
    emit changed();
}

void Practice::moveCursor(Point by)
{
    if (!cursor_)
        return;
    cursor_ = {std::clamp(cursor_->x + by.x, 0, Board::width - 1),
               std::clamp(cursor_->y + by.y, 0, engine_.match().rules().visibleRows - 1)};
    emit changed();
}

void Practice::setBoard(const Board& board)
{
    const Game before = engine_.match().game();
    if (!isActive() || board == before.board())
        return;
    edit(SetBoard{board.cells()});
    if (!hasTypedQueue_ || !engine_.match().game().isOver())
        return;

    // A piece has tried to enter and was used up. It was one that the player typed, so it is put back.
    submitQueue(before.knownPieces());
}

void Practice::load(const StartingPosition& position)
{
    hasTypedQueue_ = !position.queue.empty();
    edit(SetPosition(position));
}

void Practice::setHold(std::optional<PieceType> piece)
{
    if (piece != engine_.match().game().heldPiece())
        edit(SetHold{piece});
}

void Practice::edit(const Command& command)
{
    if (!isActive())
        return;
    shorterInput_.reset();
    engine_.submit(command);
    emit edited();
}

void Practice::setQueue(const QString& letters)
{
    std::vector<PieceType> pieces;
    for (const QChar letter : letters.toUpper()) {
        if (const auto type = pieceTypeOf(letter.toLatin1()))
            pieces.push_back(*type);
    }
    if (isActive() && !pieces.empty()) {
        hasTypedQueue_ = true;
        submitQueue(std::move(pieces));
    }
}

/// If the first piece has no room, the rules use it up, and stored replays depend on that. So it is then queued twice.
void Practice::submitQueue(std::vector<PieceType> pieces)
{
    Game trial = engine_.match().game();
    trial.setQueue(pieces);
    if (trial.isOver())
        pieces.insert(pieces.begin(), PieceType(pieces.front()));
    pieces.resize(std::min(pieces.size(), SetQueue::longest));
    edit(SetQueue{std::move(pieces)});
}

void Practice::setLevel(int level)
{
    if (isActive())
        engine_.submit(SetLevel{level});
}

void Practice::sendGarbage()
{
    if (isActive())
        engine_.submit(SendGarbage{});
}

void Practice::retry()
{
    edit(Retry{piecesForRetry_});
}

void Practice::restartTurn()
{
    if (isActive() && engine_.playthrough().canUndo()) {
        engine_.undo();
        engine_.redo();
    }
}

bool Practice::place(const Placement& placement)
{
    if (!isActive())
        return false;
    // The keys assume no gravity, instant sliding, and a soft drop of one row at a time.
    const QScopedValueRollback trainingSuspended(isTrainingFinesse_, false);
    const Game& game = engine_.match().game();
    const std::array<Command, 2> playersSettings{game.handling(), SetLevel{game.level()}};
    engine_.submit(Handling{.arr = Millis::zero()});
    engine_.submit(SetLevel{modernWithoutGravity});
    const std::vector<KeyChange> keys = instantKeysFor(game, placement);
    for (const KeyChange key : keys)
        engine_.submit(key);
    for (const Command& command : playersSettings)
        engine_.submit(command);
    return !keys.empty();
}

void Practice::setFinesseTraining(bool on)
{
    isTrainingFinesse_ = on;
    shorterInput_.reset();
    emit changed();
}

void Practice::checkFinesse(const Event& event)
{
    if (event.kind != Event::Kind::Locked || !isTrainingFinesse_ || !isActive())
        return;
    shorterInput_.reset();
    if (event.lock.finesseFault) {
        shorterInput_ = shortestKeys(engine_.match().rules(), event.lock.piece);
        engine_.undo();
    }
}

} // namespace fangkuai

#include "moc_Practice.cpp"
