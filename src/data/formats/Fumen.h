#pragma once

#include "ai/moves/Plan.h"
#include "base/Text.h"
#include "data/formats/FumenPage.h"
#include "game/core/Setup.h"

#include <QCoreApplication>
#include <QStringList>

namespace fangkuai {

/// Fumen is the text in which players share boards and moves. Versions 115 and 110 are read, and 115 is written.
class Fumen {
    Q_DECLARE_TR_FUNCTIONS(Fumen)

public:
    /// The height of a fumen's field. The format has no room for rows above it.
    static constexpr int rows = 23;
    static constexpr int mostPages = 20'000;
    static constexpr int longestText = 2'000'000;
    /// The limit on all pages' comments together, since a short text can pass a long quiz on to thousands of pages.
    static constexpr int mostCommentText = 10'000'000;

    /// Whether \a text has the mark with which a fumen of any version begins.
    static bool isIn(const QString& text);
    /// Reads all pages, of which there is at least one. \a text may be a whole URL, or a message with a fumen in it.
    static OrFailure<std::vector<FumenPage>> readPages(const QString& text);
    /// Reads only the board of the first page, even if the rest is damaged.
    static OrFailure<Board> read(const QString& text);
    /// Returns a sentence for the player about each thing in \a text that read() leaves out.
    static QStringList leftOutByRead(const QString& text);

    /// Returns the position from which to play the page at \a index: its board, with its quiz's hold and queue. Without
    /// a quiz, the queue is the pieces that lock from that page on, or else the next piece that is shown. The queue is
    /// cut at SetQueue::longest. Full rows stay, because the page's piece is placed among them, and a picture of a
    /// perfect clear has no other rows.
    static StartingPosition positionAt(std::span<const FumenPage> pages, std::size_t index);

    /// Writes \a pages as a fumen. A page that loses cells above the format's rows says so in its comment, and a
    /// comment that is too long is cut and ends in three dots.
    static QString write(std::span<const FumenPage> pages);
    /// Writes a page for each placement and one for the result. Its quiz has the start's pieces, or else the line's.
    static QString write(const StartingPosition& start, const Solution& line = {});
};

} // namespace fangkuai
