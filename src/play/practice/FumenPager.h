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

    /// Turns to the first page, or changes nothing.
    [[nodiscard]] std::optional<Failure> open(const QString& text);
    /// The position stays.
    void close();
    /// Does nothing beyond the first or the last.
    void turnBy(int pages);

    [[nodiscard]] bool isOpen() const { return !pages_.empty(); }
    [[nodiscard]] bool canTurnBy(int pages) const;
    /// As the fumen has them.
    [[nodiscard]] int pageCount() const { return pageCount_; }
    /// From 0. If the last page places a piece, the result of that follows it, at pageCount().
    [[nodiscard]] int index() const { return index_; }
    /// Only while it is open.
    [[nodiscard]] const FumenPage& page() const { return pages_[index_]; }
    /// The page's piece, while the board is the page's.
    [[nodiscard]] std::optional<FumenPiece> pieceToShow() const;
    /// The player has played to a board that is not the page's.
    [[nodiscard]] bool isAstray() const { return isAstray_; }

signals:
    void changed();

private:
    void turnTo(int index);
    void follow();

    const GameEngine& engine_;
    Practice& practice_;
    std::vector<FumenPage> pages_;
    int pageCount_ = 0;
    int index_ = 0;
    /// The page that is the set-up.
    int turnedTo_ = 0;
    bool isAstray_ = false;
};

} // namespace fangkuai
