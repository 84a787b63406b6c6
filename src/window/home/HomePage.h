#pragma once

#include "window/home/HomeItems.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"

namespace fangkuai {

namespace Ui {
class HomePage;
}
class PlayerButton;

/// `HomePage` offers the saved game, if there is one, and a card for each game and activity.
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(const Context& context, QWidget* parent = nullptr);
    ~HomePage() override;

    void enter() override;
    /// Returns the table of the card that has the focus, or else that of the last game.
    [[nodiscard]] Table selectedTable() const;

signals:
    void playChosen(fangkuai::Table table);
    void watchChosen(fangkuai::GameKind kind);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        HomeItem item;
        GameCard* card;
    };

    void addCards();
    void start(const HomeItem& item);
    [[nodiscard]] GameCard* lastGamesCard() const;
    void offerSavedGame();
    [[nodiscard]] bool isPlayerNew() const;
    void updateCards();
    void arrange();

    Context context_;
    std::unique_ptr<Ui::HomePage> ui_;
    PlayerButton* player_ = nullptr;
    GameCard* continueCard_ = nullptr;
    GameCard* firstLessonCard_ = nullptr;
    GameCard* dueCard_ = nullptr;
    QAbstractButton* setUpMatch_ = nullptr;
    QList<Entry> entries_;
};

} // namespace fangkuai
