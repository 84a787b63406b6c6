#include "play/practice/FumenPager.h"

#include "data/formats/Fumen.h"
#include "data/formats/FumenComments.h"

namespace fangkuai {
namespace {

FumenPage pageAfter(const FumenPage& last, const FumenPiece& piece)
{
    FumenComments comments;
    comments.set(last.comment);
    comments.advance(piece.type);
    FumenPage result{.board = last.board, .comment = comments.passedOn()};
    result.board.place(piece.cells, piece.type);
    result.board.removeFullRows();
    return result;
}

} // namespace

FumenPager::FumenPager(const GameEngine& engine, Practice& practice, QObject* parent)
    : QObject(parent), engine_(engine), practice_(practice)
{
    connect(&engine, &GameEngine::started, this, &FumenPager::close);
    connect(&engine, &GameEngine::advanced, this, &FumenPager::followBoard);
}

std::optional<Failure> FumenPager::open(const QString& text)
{
    auto read = Fumen::readPages(text);
    if (const auto* failure = std::get_if<Failure>(&read))
        return *failure;
    pages_ = std::get<std::vector<FumenPage>>(std::move(read));
    index_ = 0;
    pageCount_ = static_cast<int>(pages_.size());
    if (const FumenPage& last = pages_.back(); last.piece && last.locks)
        pages_.push_back(pageAfter(last, *last.piece));
    turnTo(0);
    return std::nullopt;
}

void FumenPager::close()
{
    pages_ = std::vector<FumenPage>();
    pageCount_ = index_ = loadedIndex_ = 0;
    emit changed();
}

bool FumenPager::canTurnBy(int pages) const
{
    return index_ + pages >= 0 && index_ + pages < std::ssize(pages_);
}

void FumenPager::turnBy(int pages)
{
    if (canTurnBy(pages))
        turnTo(index_ + pages);
}

void FumenPager::turnTo(int index)
{
    const StartingPosition position = Fumen::positionAt(pages_, index);
    loadedIndex_ = index;
    if (position.queue.empty() && !position.heldPiece && index < pageCount_)
        practice_.setBoard(position.board);
    else
        practice_.load(position);
    index_ = index;
    isOffPages_ = false;
    emit changed();
}

/// Finds the page that matches the board. Placing the page's piece leads to the next page, an undo to the previous one,
/// and a retry to the one that was last loaded.
void FumenPager::followBoard()
{
    const std::array candidates{index_, index_ + 1, index_ - 1, loadedIndex_};
    const auto found = std::ranges::find_if(candidates, [this](int index) {
        return canTurnBy(index - index_) && pages_[index].board == engine_.match().game().board();
    });
    const std::pair before(index_, isOffPages_);
    isOffPages_ = isOpen() && found == candidates.end();
    index_ = found != candidates.end() ? *found : index_;
    if (std::pair(index_, isOffPages_) != before)
        emit changed();
}

std::optional<FumenPiece> FumenPager::pieceToShow() const
{
    return isOpen() && !isOffPages_ ? page().piece : std::nullopt;
}

} // namespace fangkuai

#include "moc_FumenPager.cpp"
