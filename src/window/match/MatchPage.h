#pragma once

#include "data/profile/MatchChoices.h"
#include "data/profile/Result.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"

namespace fangkuai {

namespace Ui {
class MatchPage;
}
class NetworkPanel;
class SeatPanel;

/// Sets up a match: against whom, who sits where, and on what terms. The lobby is open only while it shows.
class MatchPage : public Page {
    Q_OBJECT

public:
    explicit MatchPage(const Context& context, QWidget* parent = nullptr);
    ~MatchPage() override;

    /// It leaves the lobby closed.
    void open(Opponent opponent);
    void enter() override;
    [[nodiscard]] NetworkPanel& network() const { return *network_; }

signals:
    void playChosen(fangkuai::Table table);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addLists();
    void orderTabs();
    /// As it would be played, as far as that is known.
    [[nodiscard]] Setup setup() const;
    void showChoices();
    [[nodiscard]] bool isLow() const;

    Context context_;
    std::unique_ptr<Ui::MatchPage> ui_;
    Opponent opponent_ = Opponent::Friend;
    SeatPanel* left_;
    SeatPanel* right_;
    NetworkPanel* network_;
    QWidget* level_ = nullptr;
    /// By Opponent.
    std::array<QWidget*, allOpponents.size()> rounds_{};
};

} // namespace fangkuai
