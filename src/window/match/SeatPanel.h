#pragma once

#include "data/profile/MatchChoices.h"
#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class SeatPanel;
}
class InputRouter;
class OptionBox;
class Preferences;

/// `SeatPanel` edits one player's name, handling and device, and saves each change at once.
class SeatPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    /// Seat::First is the left player.
    SeatPanel(Preferences& preferences, const InputRouter& input, Seat seat, QWidget* parent = nullptr);
    ~SeatPanel() override;

    /// Sets whether two people share the computer. Only then is there a device to choose.
    void setShared(bool shared);
    void setNameFixed(bool fixed);
    void setGap(int gap);

protected:
    void retranslate() override;

private:
    void addLists();
    [[nodiscard]] const SeatChoice& choice() const;
    void change(const std::function<void(SeatChoice&)>& edit);
    void showChoice();
    [[nodiscard]] QString keysText() const;

    Preferences& preferences_;
    const InputRouter& input_;
    Seat seat_;
    std::unique_ptr<Ui::SeatPanel> ui_;
    OptionBox* softDrop_ = nullptr;
    OptionBox* device_ = nullptr;
    bool isShared_ = false;
};

} // namespace fangkuai
