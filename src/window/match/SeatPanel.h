#pragma once

#include "data/profile/MatchChoices.h"
#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class SeatPanel;
}
class Appearance;
class InputRouter;
class OptionBox;
class PlayerButton;
class Preferences;
class Profiles;
class Roster;
struct Player;

/// `SeatPanel` chooses who has one side of a match, with their handling and device, and saves each change at once.
class SeatPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    /// Seat::First is the left player.
    SeatPanel(Profiles& profiles, const Appearance& appearance, const InputRouter& input, Seat seat,
              QWidget* parent = nullptr);
    ~SeatPanel() override;

    /// Sets whether two people share the computer. Only then are there a sitter and a device to choose.
    void setShared(bool shared);
    void setPlayerFixed(bool fixed);
    void setGap(int gap);

signals:
    /// Someone who plays alone at this computer wants to change their name, or hand over to another player.
    void playersRequested();

protected:
    void retranslate() override;

private:
    void addLists();
    [[nodiscard]] const SeatChoice& choice() const;
    void change(const std::function<void(SeatChoice&)>& edit);
    [[nodiscard]] Sitter sitterFor(const Player& player) const;
    void showSitter();
    void showChoice();
    [[nodiscard]] QString keysText() const;

    const Roster& roster_;
    Preferences& preferences_;
    const InputRouter& input_;
    Seat seat_;
    std::unique_ptr<Ui::SeatPanel> ui_;
    PlayerButton* player_;
    /// The sitters that the list offers, in its order.
    QList<Sitter> sitters_;
    OptionBox* softDrop_ = nullptr;
    OptionBox* device_ = nullptr;
    bool isShared_ = false;
};

} // namespace fangkuai
