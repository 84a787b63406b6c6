#pragma once

#include "play/training/Assignment.h"
#include "window/kit/ScrollColumn.h"
#include "window/learn/ShelfCard.h"

class QGridLayout;

namespace fangkuai {

/// A `Shelf` lays out cards under headings, in as many columns as fit. The arrow keys move between the cards.
class Shelf : public ScrollColumn {
    Q_OBJECT

public:
    struct ReminderId {
        QString id;
    };

    struct PasteOpener {};

    /// A `Choice` is what a card starts. It is nothing if the card is only to be read.
    using Choice = std::variant<std::monostate, Assignment, Setup, ReminderId, PasteOpener>;

    struct Item {
        ShelfCard::Content content{};
        Choice choice{};
        /// The first suggested item gets the focus.
        bool isSuggested = false;
    };

    struct Section {
        QString heading{};
        QString note{};
        /// The number of columns in the narrowest window and in a wide one.
        Range<int> columns{5, 7};
        QList<Item> items{};
    };

    explicit Shelf(QWidget* parent = nullptr);

    void fill(const QList<Section>& sections, const Appearance& appearance);
    /// Fills the shelf with a later state of the same \a sections, and keeps the player's place among the cards.
    void refill(const QList<Section>& sections, const Appearance& appearance);
    /// Gives the focus to the card that had it last, or else to the suggested one.
    void enter();

signals:
    void chosen(const fangkuai::Shelf::Choice& choice);
    /// The player has pressed Up in the first row.
    void leftUpward();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Grid {
        QGridLayout* layout;
        Range<int> columns;
        QWidgetList cards;
        int columnsInUse = 0;
    };

    void arrange();
    void reveal();
    bool filterKey(ShelfCard& card, const QKeyEvent& key);

    QList<Grid> grids_;
    QWidgetList cards_;
    QWidget* suggested_ = nullptr;
    QWidget* current_ = nullptr;
};

} // namespace fangkuai
