#include "data/formats/FumenWriter.h"

namespace fangkuai {
namespace {

constexpr QLatin1StringView writtenVersion("v115@");
constexpr fumen::Grid writtenGrid{Fumen::rows};

} // namespace

void FumenWriter::add(FumenPage page)
{
    cropToField(page);
    const fumen::PageAction action{.piece = page.piece,
                                   .usualColours = pages_++ == 0,
                                   .hasComment = page.comment != comments_.passedOn(),
                                   .locks = page.locks};
    writeRuns(FumenField(page.board));
    writeNumber(action.number(writtenGrid), fumen::actionDigits);
    if (action.hasComment) {
        const QString escaped = fumen::escaped(page.comment);
        writeComment(escaped);
        comments_.set(fumen::unescaped(escaped)); // A reader sees the comment as cut, so we must too.
    }
    if (action.locks) {
        field_.lock(action);
        comments_.advance(page.piece ? std::optional(page.piece->type) : std::nullopt);
    }
}

bool FumenWriter::hasRoomForTwo() const
{
    constexpr int longestPage = writtenGrid.size() * fumen::runDigits + fumen::actionDigits + fumen::lengthDigits
        + (fumen::longestComment / fumen::groupSize + 1) * fumen::groupDigits;
    return pages_ + 2 <= Fumen::mostPages
        && writtenVersion.size() + data_.size() <= Fumen::longestText - 2 * longestPage;
}

QString FumenWriter::text() const
{
    return writtenVersion + data_;
}

void FumenWriter::cropToField(FumenPage& page)
{
    const bool losesPiece = page.piece && !writtenGrid.holds(page.piece->cells);
    if (!losesPiece && page.board.stackHeight() <= Fumen::rows)
        return;
    if (losesPiece)
        page.piece.reset();
    std::vector<Cell> cells = page.board.cells();
    cells.resize(std::size_t{Fumen::rows} * Board::width);
    page.board = Board(cells);

    if (!page.comment.isEmpty())
        page.comment += u"; "; // The semicolon also ends a quiz's queue.
    page.comment += tr("what reaches above row %1 is left out").arg(Fumen::rows);
}

void FumenWriter::writeRuns(const FumenField& field)
{
    if (field != field_) {
        skipDigitAt_.reset();
    } else if (skipDigitAt_) {
        const qsizetype count = fumen::digits.indexOf(data_.at(*skipDigitAt_)) + 1;
        data_[*skipDigitAt_] = fumen::digits[count];
        if (count == fumen::base - 1)
            skipDigitAt_.reset();
        return;
    }

    const auto changeAt = [&](int cell) {
        const Point point = writtenGrid.pointAt(cell);
        return fumen::valueOf(field.at(point)) - fumen::valueOf(field_.at(point));
    };
    for (int begin = 0, end = 0; begin < writtenGrid.size(); begin = end) {
        const int change = changeAt(begin);
        while (end < writtenGrid.size() && changeAt(end) == change)
            ++end;
        writeNumber((change + fumen::noChange) * writtenGrid.size() + end - begin - 1, fumen::runDigits);
    }
    if (field == field_) {
        skipDigitAt_ = data_.size();
        writeNumber(0, 1);
    }
    field_ = field;
}

void FumenWriter::writeComment(const QString& escaped)
{
    writeNumber(static_cast<int>(escaped.size()), fumen::lengthDigits);
    for (qsizetype begin = 0; begin < escaped.size(); begin += fumen::groupSize) {
        const QStringView characters = QStringView(escaped).mid(begin, fumen::groupSize);
        int group = 0;
        for (auto each = characters.rbegin(); each != characters.rend(); ++each)
            group = group * fumen::characterBase + each->unicode() - u' ';
        writeNumber(group, fumen::groupDigits);
    }
}

void FumenWriter::writeNumber(int number, int digitCount)
{
    for (int i = 0; i < digitCount; ++i, number /= fumen::base)
        data_ += fumen::digits[number % fumen::base];
}

} // namespace fangkuai
