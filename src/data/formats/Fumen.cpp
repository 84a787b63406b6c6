#include "data/formats/Fumen.h"

#include "data/formats/FumenComments.h"
#include "data/formats/FumenReader.h"
#include "data/formats/FumenWriter.h"
#include "game/core/Command.h"

#include <QRegularExpression>

#include <algorithm>

namespace fangkuai {
namespace {

std::vector<PieceType> piecesToPlay(std::span<const FumenPage> pages)
{
    std::vector<PieceType> pieces;
    for (const FumenPage& page : pages) {
        if (page.piece && page.locks)
            pieces.push_back(page.piece->type);
    }
    for (const FumenPage& page : pages) {
        if (page.piece && pieces.empty())
            pieces.push_back(page.piece->type);
    }
    return pieces;
}

} // namespace

OrFailure<std::vector<FumenPage>> Fumen::readPages(const QString& text)
{
    FumenReader reader(text);
    std::vector<FumenPage> pages;
    while (std::optional<FumenPage> page = reader.next())
        pages.push_back(std::move(*page));
    if (const std::optional<Failure>& failure = reader.failure())
        return *failure;
    return pages;
}

OrFailure<Board> Fumen::read(const QString& text)
{
    FumenReader reader(text);
    const Board board = reader.firstField().board();
    if (const std::optional<Failure>& failure = reader.failure())
        return *failure;
    return board;
}

QStringList Fumen::leftOutByRead(const QString& text)
{
    QStringList omissions;
    if (FumenReader(text).firstField().hasGarbageRow())
        omissions << tr("The garbage row beneath the floor is left out.");

    FumenReader reader(text);
    const FumenPage first = reader.next().value_or(FumenPage());
    if (first.piece)
        omissions << tr("The first page's piece is left out.");
    if (!first.comment.isEmpty())
        omissions << (first.quiz() ? tr("The quiz is left out.") : tr("The comment is left out."));

    int furtherPages = 0;
    while (reader.next())
        ++furtherPages;
    if (furtherPages > 0)
        omissions << tr("%n further page(s) left out.", nullptr, furtherPages);
    if (const std::optional<Failure>& failure = reader.failure())
        omissions << failure->message;
    return omissions;
}

bool Fumen::isIn(const QString& text)
{
    static const QRegularExpression mark(QStringLiteral("[vmdVMD][0-9]{3}(@|%40)"));
    return text.contains(mark);
}

StartingPosition Fumen::positionAt(std::span<const FumenPage> pages, std::size_t index)
{
    const FumenPage& page = pages[index];
    const std::optional<FumenQuiz> quiz = page.quiz();
    StartingPosition start{.board = page.board,
                           .queue = quiz ? quiz->queue : piecesToPlay(pages.subspan(index)),
                           .heldPiece = quiz ? quiz->held : std::nullopt};
    start.queue.resize(std::min(start.queue.size(), SetQueue::longest));
    return start;
}

QString Fumen::write(std::span<const FumenPage> pages)
{
    FumenWriter writer;
    for (const FumenPage& page : pages)
        writer.add(page);
    return writer.text();
}

QString Fumen::write(const StartingPosition& start, const Solution& line)
{
    FumenQuiz quiz{start.heldPiece, start.queue};
    if (quiz == FumenQuiz()) {
        for (const Placement& placement : line)
            quiz.queue.push_back(placement.piece.type);
    }
    FumenComments comments;
    comments.set(commentOf(quiz));

    std::vector<FumenPage> pages;
    FumenPage page{.board = start.board, .comment = commentOf(quiz)};
    for (const Placement& placement : line) {
        const FumenPiece piece{placement.piece.type, modernRules().cells(placement.piece)};
        page.piece = piece;
        pages.push_back(page);

        page.board.place(piece.cells, piece.type);
        page.board.removeFullRows();
        comments.advance(piece.type);
        page.comment = comments.passedOn();
    }
    page.piece.reset();
    pages.push_back(page);
    return write(pages);
}

} // namespace fangkuai
