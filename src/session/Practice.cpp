#include "session/Practice.h"

#include "core/Notation.h"
#include "formats/Fumen.h"

#include <algorithm>
#include <utility>

namespace fangkuai {

Practice::Practice(GameEngine& engine, QObject* parent) : QObject(parent), engine_(engine)
{
    connect(&engine, &GameEngine::happened, this, &Practice::train);
    connect(&engine, &GameEngine::started, this, [this] {
        stroke_.clear();
        shorterInput_.reset();
        setCursorShown(false);
    });
}

void Practice::touch(Point cell, bool erase)
{
    if (!isActive())
        return;
    const bool erases = stroke_.empty() ? erase || engine_.match().game().board().at(cell) != Cell::Empty
                                        : stroke_.begin()->second == Cell::Empty;
    stroke_[cell] = erases ? Cell::Empty : Cell::Garbage;
    emit changed();
}

void Practice::endStroke()
{
    Board board = engine_.match().game().board();
    for (const auto& [cell, content] : std::exchange(stroke_, {})) {
        if (content == Cell::Empty || board.at(cell) == Cell::Empty)
            board.set(cell, content);
    }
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
               std::clamp(cursor_->y + by.y, 0, engine_.match().info().rules->visibleRows - 1)};
    emit changed();
}

void Practice::setBoard(const Board& board)
{
    if (isActive() && board != engine_.match().game().board())
        engine_.submit(SetBoard{board.cells()});
}

std::optional<Failure> Practice::loadFumen(const QString& text)
{
    const OrFailure<Board> read = Fumen::read(text);
    if (const auto* failure = std::get_if<Failure>(&read))
        return *failure;
    setBoard(std::get<Board>(read));
    return std::nullopt;
}

void Practice::setQueue(const QString& letters)
{
    SetQueue queue;
    for (const QChar letter : letters.toUpper()) {
        if (const auto type = pieceTypeOf(letter.toLatin1()))
            queue.pieces.push_back(*type);
    }
    if (isActive() && !queue.pieces.empty())
        engine_.submit(queue);
}

void Practice::setFinesseTraining(bool on)
{
    training_ = on;
    shorterInput_.reset();
    emit changed();
}

void Practice::train(const Event& event)
{
    if (event.kind != Event::Kind::Locked || !training_ || !isActive())
        return;
    shorterInput_.reset();
    if (event.lock.finesseFault) {
        shorterInput_ = shortestStrokes(event.lock.piece);
        engine_.undo();
    }
}

} // namespace fangkuai
