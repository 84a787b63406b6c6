#include "data/formats/FumenReader.h"

#include "data/formats/PercentEncoding.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

constexpr int rowsOfVersion110 = 21;

/// Drops the label of each Markdown link to a fumen, because a label is often the same address, shortened.
QString withoutLinkLabels(QString text)
{
    static const QRegularExpression label(QStringLiteral(R"(\[[^\[\]]*\](?=\([^()\s]*[vmdVMD]11[05]@))"));
    return text.remove(label);
}

} // namespace

FumenReader::FumenReader(const QString& text)
{
    if (text.size() > Fumen::longestText)
        fail(tr("This text is too long: a fumen may have %L1 characters.").arg(Fumen::longestText));
    else
        findData(withoutLinkLabels(percentDecoded(text)));
}

void FumenReader::findData(const QString& text)
{
    static const QRegularExpression known(QStringLiteral("[vmdVMD](115|110)@"));
    static const QRegularExpression anyVersion(QStringLiteral("[vmdVMD]([0-9]{3})@"));

    if (const auto match = known.match(text); match.hasMatch()) {
        if (match.captured(1) == u"110")
            grid_.rows = rowsOfVersion110;
        collectDigits(QStringView(text).sliced(match.capturedEnd()));
    } else if (const auto other = anyVersion.match(text); other.hasMatch()) {
        fail(tr("This fumen is version %1. Only versions 115 and 110 can be read.").arg(other.captured(1)));
    } else {
        fail(tr("This is not a fumen: it has no \"v115@\"."));
    }
}

void FumenReader::collectDigits(QStringView text)
{
    for (const QChar character : text) {
        // Fumen's own editor adds question marks, and web pages add invisible characters, to let a long line wrap.
        if (character == u'?' || character.category() == QChar::Other_Format)
            continue;
        if (character.isSpace()) {
            spaces_.append(data_.size());
        } else if (fumen::digits.contains(character)) {
            data_ += character;
        } else {
            endedBy_ = character;
            return;
        }
    }
}

bool FumenReader::isAtSpaceOrEnd() const
{
    return position_ == data_.size() || std::ranges::binary_search(spaces_, position_);
}

/// A space after a whole page may be where a long line was wrapped, or where words begin. Words are digits too, so
/// what follows is read on trial.
bool FumenReader::hasAnotherPage() const
{
    if (position_ == data_.size())
        return false;
    if (pagesWithoutRuns_ > 0 || !isAtSpaceOrEnd())
        return true;

    // Words seldom make a valid field, and then nearly always one that changes the top left cell. Any other valid field
    // is taken for a page, so that a fumen that is cut later on is reported, and not read as a shorter one.
    FumenReader trial = *this;
    trial.readRuns();
    if (trial.failure_)
        return false;
    const Point topLeft = grid_.pointAt(0);
    if (trial.field_.at(topLeft) == field_.at(topLeft))
        return true;

    trial = *this;
    do
        trial.readPage();
    while (!trial.failure_ && !trial.isAtSpaceOrEnd());
    return !trial.failure_;
}

std::optional<FumenPage> FumenReader::next()
{
    return !failure_ && (pageNumber_ == 1 || hasAnotherPage()) ? readPage() : std::nullopt;
}

std::optional<FumenPage> FumenReader::readPage()
{
    pageAt_ = position_;
    if (pageNumber_ > Fumen::mostPages)
        fail(tr("This fumen has more than %L1 pages.").arg(Fumen::mostPages));

    if (pagesWithoutRuns_ > 0)
        --pagesWithoutRuns_;
    else if (readRuns())
        pagesWithoutRuns_ = readNumber(1);

    const auto action = fumen::PageAction::ofNumber(readNumber(fumen::actionDigits), grid_);
    if (action.piece && !grid_.holds(action.piece->cells))
        failAtLastNumber(tr("the piece is outside the field"));

    FumenPage page{field_.board(), action.piece, action.hasComment ? readComment() : comments_.passedOn(),
                   action.locks};
    commentText_ += page.comment.size();
    if (commentText_ > Fumen::mostCommentText) {
        fail(tr("By page %1, this fumen's comments add up to more than %L2 characters.")
                 .arg(pageNumber_)
                 .arg(Fumen::mostCommentText));
    }
    if (failure_)
        return std::nullopt;

    if (action.hasComment)
        comments_.set(page.comment);
    if (action.locks) {
        field_.lock(action);
        comments_.advance(action.piece ? std::optional(action.piece->type) : std::nullopt);
    }
    ++pageNumber_;
    return page;
}

FumenField FumenReader::firstField()
{
    readRuns();
    hasRoomFor(fumen::actionDigits);
    return field_;
}

bool FumenReader::readRuns()
{
    for (int cell = 0; cell < grid_.size() && !failure_;) {
        const int run = readNumber(fumen::runDigits);
        const int change = run / grid_.size() - fumen::noChange;
        const int length = run % grid_.size() + 1;
        if (change == 0 && length == grid_.size() && cell == 0)
            return true;
        if (cell + length > grid_.size())
            failAtLastNumber(tr("there are too many cells"));
        for (const int end = cell + length; cell < end && !failure_; ++cell) {
            const Point point = grid_.pointAt(cell);
            const int value = fumen::valueOf(field_.at(point)) + change;
            if (value >= 0 && value < std::ssize(fumen::cellsByValue))
                field_.set(point, fumen::cellsByValue[value]);
            else
                failAtLastNumber(tr("a cell has an unknown colour"));
        }
    }
    return false;
}

QString FumenReader::readComment()
{
    const int length = readNumber(fumen::lengthDigits);
    QString text;
    for (int group = 0; text.size() < length && !failure_; group /= fumen::characterBase) {
        if (text.size() % fumen::groupSize == 0)
            group = readNumber(fumen::groupDigits);
        text += QChar(u' ' + group % fumen::characterBase);
        if (text.back() > u'~')
            failAtLastNumber(tr("the comment has an unknown character"));
    }
    return fumen::unescaped(text);
}

int FumenReader::readNumber(int digitCount)
{
    if (!hasRoomFor(digitCount))
        return 0;
    lastNumberAt_ = position_;
    position_ += digitCount;
    int number = 0;
    for (qsizetype i = position_ - 1; i >= lastNumberAt_; --i)
        number = number * fumen::base + static_cast<int>(fumen::digits.indexOf(data_.at(i)));
    return number;
}

bool FumenReader::hasRoomFor(int digitCount)
{
    if (position_ + digitCount > data_.size()) {
        constexpr int digitsQuoted = 6;
        fail(endedBy_.isPrint() ? tr("This fumen is cut short on page %1, at \"%2\".")
                                      .arg(QString::number(pageNumber_), data_.right(digitsQuoted) + endedBy_)
                                : tr("This fumen is cut short on page %1.").arg(pageNumber_));
    }
    return !failure_;
}

void FumenReader::fail(const QString& message)
{
    if (!failure_)
        failure_ = Failure{message};
}

void FumenReader::failAtLastNumber(const QString& cause)
{
    // After a space inside the page, what looks like damage may be the words that follow a fumen that was cut.
    const auto space = std::ranges::upper_bound(std::as_const(spaces_), pageAt_);
    const QString message = space != spaces_.cend() && *space < position_
        ? tr("Page %1 of this fumen is cut short, or damaged at \"%2\": %3.")
        : tr("Page %1 of this fumen is damaged at \"%2\": %3.");
    fail(message.arg(QString::number(pageNumber_), data_.sliced(lastNumberAt_, position_ - lastNumberAt_), cause));
}

} // namespace fangkuai
