#pragma once

#include "data/profile/MatchChoices.h"
#include "data/profile/Result.h"
#include "window/kit/Context.h"
#include "window/kit/OptionBox.h"
#include "window/kit/TabbedPage.h"

namespace fangkuai {

namespace Ui {
class MatchPage;
}
class NetworkPanel;
class SeatPanel;

/// `MatchPage` sets up the opponent, the seats and the terms of a match.
class MatchPage : public TabbedPage {
    Q_OBJECT

public:
    explicit MatchPage(const Context& context, QWidget* parent = nullptr);
    ~MatchPage() override;

    /// Shows the choices for a match against \a opponent, with the lobby closed.
    void open(Opponent opponent);
    void enter() override;
    [[nodiscard]] NetworkPanel& network() const { return *network_; }

signals:
    void playChosen(fangkuai::Table table);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void proceed() override;

private:
    [[nodiscard]] Opponent opponent() const { return std::get<Opponent>(currentTab()); }
    static OptionBox::Binding rulesChoice(std::size_t opponent);
    void addLists();
    void orderTabs();
    /// Returns the setup with which the match would be played, as far as it is known yet.
    [[nodiscard]] Setup setup() const;
    void showChoices();
    /// Shows the seals of the two sides, face to face.
    void showContest(const Seating& seating);
    [[nodiscard]] bool isLow() const;

    Context context_;
    std::unique_ptr<Ui::MatchPage> ui_;
    SeatPanel* left_;
    SeatPanel* right_;
    NetworkPanel* network_;
    /// The lists of rounds to win and of rules, indexed by Opponent.
    std::array<QWidget*, allOpponents.size()> rounds_{};
    std::array<QWidget*, allOpponents.size()> rules_{};
};

} // namespace fangkuai
