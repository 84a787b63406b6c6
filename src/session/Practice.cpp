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
        hasTypedQueue_ = false;
        shorterInput_.reset();
        setCursorShown(false);
    });
}

/// Not while the computer plays: in finesse training it would try the same keys for ever.
bool Practice::isActive() const
{
    return engine_.isUnderway() && engine_.match().info().allowsEdits && !engine_.match().seating().isWatched();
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
    const Game before = engine_.match().game();
    if (!isActive() || board == before.board())
        return;
    engine_.submit(SetBoard{board.cells()});
    if (!hasTypedQueue_ || !engine_.match().game().isOver())
        return;

    // A piece has tried to enter and was used up. It was one that the player typed, so it is put back.
    std::vector<PieceType> pieces;
    if (before.piece())
        pieces.push_back(before.piece()->type);
    for (const Dealt dealt : before.queue())
        pieces.push_back(dealt.type);
    submitQueue(std::move(pieces));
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

/// With no room, the rules use up the first piece, and stored replays depend on that. So it is dealt twice.
void Practice::submitQueue(std::vector<PieceType> pieces)
{
    Game trial = engine_.match().game();
    trial.setQueue(pieces);
    if (trial.isOver())
        pieces.insert(pieces.begin(), PieceType(pieces.front()));
    pieces.resize(std::min(pieces.size(), SetQueue::longest));
    engine_.submit(SetQueue{std::move(pieces)});
}

void Practice::setLevel(int level)
{
    if (isActive())
        engine_.submit(SetLevel{level});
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
