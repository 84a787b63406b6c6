#pragma once

#include "data/profile/Result.h"
#include "window/home/GameItems.h"
#include "window/kit/Context.h"
#include "window/kit/TabbedPage.h"

class QGridLayout;

namespace fangkuai {

class ScrollColumn;

/// Has a card for each game, with its options and the player's best, and one for watching the computer.
class GamesPage : public TabbedPage {
    Q_OBJECT

public:
    explicit GamesPage(const Context& context, QWidget* parent = nullptr);

    void enter() override;
    /// Returns the table of the card that has the focus, if one has.
    [[nodiscard]] std::optional<Table> selectedTable() const;

signals:
    void playChosen(fangkuai::Table table);
    void watchChosen(fangkuai::GameKind kind);

protected:
    void retranslate() override;
    void proceed() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        GameItem item;
        GameCard* card;
    };

    void addCard(const GameItem& item);
    [[nodiscard]] const Entry* focusedEntry() const;
    void updateCards();

    Context context_;
    ScrollColumn* scrollArea_;
    QGridLayout* grid_;
    QList<Entry> entries_;
};

} // namespace fangkuai
