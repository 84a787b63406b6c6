#pragma once

#include "base/Text.h"
#include "data/formats/FumenPage.h"
#include "play/practice/Practice.h"

namespace fangkuai {

/// Holds the pages of a fumen, puts one at a time on the board in Practice, and turns them as the player plays along.
class FumenPager : public QObject {
    Q_OBJECT

public:
    FumenPager(const GameEngine& engine, Practice& practice, QObject* parent = nullptr);

    /// Reads the fumen in \a text and turns to its first page. If it cannot be read, nothing changes.
    [[nodiscard]] std::optional<Failure> open(const QString& text);
    /// Forgets the pages, but leaves the position on the board.
    void close();
    /// Does nothing if the turn would lead beyond the first or the last page.
    void turnBy(int pages);

    [[nodiscard]] bool isOpen() const { return !pages_.empty(); }
    [[nodiscard]] bool canTurnBy(int pages) const;
    /// Returns the number of pages in the fumen itself, without the extra one that index() may reach.
    [[nodiscard]] int pageCount() const { return pageCount_; }
    /// Returns the current page, counted from 0. If the last page places a piece, an extra page at pageCount() shows
    /// the result.
    [[nodiscard]] int index() const { return index_; }
    /// Returns the pages of the fumen itself.
    [[nodiscard]] std::span<const FumenPage> pages() const
    {
        return std::span(pages_).first(isOpen() ? pageCount_ : 0);
    }
    /// Returns the current page. A fumen must be open.
    [[nodiscard]] const FumenPage& page() const { return pages_[index_]; }
    /// Returns the current page's piece for as long as the board matches that page.
    [[nodiscard]] std::optional<FumenPiece> pieceToShow() const;
    /// Whether the player's moves have led to a board that differs from the current page.
    [[nodiscard]] bool isOffPages() const { return isOffPages_; }

signals:
    void changed();

private:
    void turnTo(int index);
    void followBoard();

    const GameEngine& engine_;
    Practice& practice_;
    std::vector<FumenPage> pages_;
    int pageCount_ = 0;
    int index_ = 0;
    /// The page that was last loaded onto the board, to which a retry goes back.
    int loadedIndex_ = 0;
    bool isOffPages_ = false;
};

} // namespace fangkuai
