#pragma once

#include <QByteArray>
#include <QStringDecoder>
#include <QStringEncoder>

#include <optional>

namespace fangkuai {

/// Cuts text that arrives in blocks into lines, each as cleanText() would leave it, without its line end.
class LineSplitter {
public:
    /// The longest line that is accepted, in bytes of UTF-8.
    static constexpr qsizetype longestLine = qsizetype{16} * 1024 * 1024;

    void add(QByteArrayView block);
    /// Marks the end of the input, so that the last line needs no line end.
    void finish();

    /// Returns the next whole line, or nothing if more must arrive first or the line is too long.
    std::optional<QByteArray> takeLine();
    /// Whether takeLine() has stopped at a line that passes longestLine, finished or not.
    [[nodiscard]] bool isLineTooLong() const { return lineLength_ > longestLine; }

private:
    void chooseEncoding();
    QByteArray decoded(QByteArrayView block);

    bool encodingChosen_ = false;
    bool finished_ = false;
    /// The decoder is valid only if the text is not UTF-8.
    QStringDecoder decoder_;
    QStringEncoder toUtf8_{QStringEncoder::Utf8};

    QByteArray text_;
    qsizetype lineStart_ = 0;
    /// How much of the current line has been searched for its end, so that a long line is searched only once.
    qsizetype lineLength_ = 0;
    /// A CR ends its line at once, and the LF of a CRLF may come in a later block.
    bool afterCarriageReturn_ = false;
};

} // namespace fangkuai
