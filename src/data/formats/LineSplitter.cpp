#include "data/formats/LineSplitter.h"

#include "base/Text.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

} // namespace

void LineSplitter::add(QByteArrayView block)
{
    text_.remove(0, std::exchange(lineStart_, 0));
    if (decoder_.isValid())
        text_.append(decoded(block));
    else
        text_.append(block);

    constexpr qsizetype longestMark = 4;
    if (!encodingChosen_ && (text_.size() >= longestMark || std::ranges::any_of(text_, isLineEnd)))
        chooseEncoding();
}

void LineSplitter::finish()
{
    finished_ = true;
}

void LineSplitter::chooseEncoding()
{
    encodingChosen_ = true;
    if (const auto encoding = QStringConverter::encodingForData(text_);
        encoding && encoding != QStringConverter::Utf8) {
        decoder_ = QStringDecoder(*encoding);
        text_ = decoded(text_);
        lineLength_ = 0;
    }
}

QByteArray LineSplitter::decoded(QByteArrayView block)
{
    return toUtf8_(QString(decoder_(block)));
}

std::optional<QByteArray> LineSplitter::takeLine()
{
    if (lineStart_ == text_.size())
        return std::nullopt;
    if (std::exchange(afterCarriageReturn_, false) && text_.at(lineStart_) == '\n')
        ++lineStart_;

    const QByteArrayView rest = QByteArrayView(text_).sliced(lineStart_);
    lineLength_ = std::find_if(rest.begin() + lineLength_, rest.end(), isLineEnd) - rest.begin();
    const bool terminated = lineLength_ < rest.size();
    if (rest.isEmpty() || isLineTooLong() || (!terminated && !finished_))
        return std::nullopt;

    afterCarriageReturn_ = terminated && rest[lineLength_] == '\r';
    lineStart_ += lineLength_ + (terminated ? 1 : 0);
    return cleanText(rest.first(std::exchange(lineLength_, 0)).toByteArray());
}

} // namespace fangkuai
