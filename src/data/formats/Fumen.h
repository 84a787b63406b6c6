#pragma once

#include "ai/moves/Taps.h"
#include "base/Text.h"
#include "data/formats/FumenPage.h"
#include "game/core/Setup.h"

#include <QCoreApplication>
#include <QStringList>

namespace fangkuai {

/// The text in which players share boards and moves. Versions 115 and 110 are read, and 115 is written.
class Fumen {
    Q_DECLARE_TR_FUNCTIONS(Fumen)

public:
    /// The format has no room for rows above these.
    static constexpr int rows = 23;
    static constexpr int mostPages = 20'000;
    static constexpr int longestText = 2'000'000;
    /// In characters as shown, summed over the pages: a short text can pass a long quiz on to thousands of them.
    static constexpr int mostCommentText = 10'000'000;

    /// At least one page. \a text may be a whole URL, or a message with a fumen in it.
    static OrFailure<std::vector<FumenPage>> readPages(const QString& text);
    /// The board of the first page, whatever state the rest is in.
    static OrFailure<Board> read(const QString& text);
    /// A sentence on each thing in \a text that read() passes over.
    static QStringList leftOutByRead(const QString& text);

    /// Where to play on from the page at \a index: its board, and its quiz's hold and queue. With no quiz, the queue is
    /// the pieces that lock from there on, or else the next that is shown. A queue ends after SetQueue::longest.
    /// Full rows stay, because the page's piece is placed among them, and a picture of a perfect clear has no others.
    static StartingPosition positionAt(std::span<const FumenPage> pages, std::size_t index);

    /// A page says so in its comment if it has lost cells above the format's rows. A comment that is too long for the
    /// format ends in three dots.
    static QString write(std::span<const FumenPage> pages);
    /// A page for each placement and one for the result, with a quiz of the start's pieces, or else of the line's.
    static QString write(const StartingPosition& start, const Solution& line = {});
};

} // namespace fangkuai
