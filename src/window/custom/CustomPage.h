#pragma once

#include "data/profile/Result.h"
#include "window/kit/Context.h"
#include "window/kit/TabbedPage.h"

namespace fangkuai {

namespace Ui {
class CustomPage;
}
class CustomForm;
class KeptGames;
struct NamedGame;

/// `CustomPage` sets up a custom game, or the rules and the garbage of Practice. The choices become the player's
/// options only when they start.
class CustomPage : public TabbedPage {
    Q_OBJECT

public:
    explicit CustomPage(const Context& context, QWidget* parent = nullptr);
    ~CustomPage() override;

    void open(CustomTab tab);
    /// Fills in a game that came from a file.
    void offer(const NamedGame& named);
    void enter() override;

signals:
    void playChosen(fangkuai::Table table);
    void practiceChosen();

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] bool isForPractice() const { return currentTab() == Location(CustomTab::Practice); }
    void start();

    Context context_;
    std::unique_ptr<Ui::CustomPage> ui_;
    CustomForm* game_;
    CustomForm* practice_;
    KeptGames* kept_;
};

} // namespace fangkuai
