#pragma once

#include "core/Catalog.h"
#include "window/Context.h"
#include "window/pages/Page.h"

#include <QButtonGroup>

namespace fangkuai {

namespace Ui {
class StartPage;
}
class GameCard;

/// The games, after the saved one if there is one, and the options of the one that is selected.
class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(const Context& context, QWidget* parent = nullptr);
    ~StartPage() override;

    void enter() override;
    /// With Continue selected, the saved game's.
    [[nodiscard]] GameKind selectedGame() const;

signals:
    void gameChosen(fangkuai::GameKind kind);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    GameCard* addCard(int row, int column, int columnSpan);
    [[nodiscard]] GameCard* cardBeside(GameCard* card, int key) const;
    void offerSavedGame();
    void arrange();
    void updateCards();
    void showOptions();
    void saveOptions();
    void start();

    Context context_;
    std::unique_ptr<Ui::StartPage> ui_;
    QButtonGroup choices_;
    GameCard* continueCard_ = nullptr;
    /// By GameKind.
    QList<GameCard*> gameCards_;
};

} // namespace fangkuai
