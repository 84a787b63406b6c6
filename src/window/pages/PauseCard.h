#pragma once

#include "session/PauseReason.h"
#include "window/pages/Card.h"

namespace fangkuai {

namespace Ui {
class PauseCard;
}

class PauseCard : public Card {
    Q_OBJECT

public:
    explicit PauseCard(PauseReason reason, QWidget* parent = nullptr);
    ~PauseCard() override;

    void enter() override;

protected:
    void retranslate() override;
    void arrange(Fit fit) override;

private:
    /// Empty if the player knows.
    [[nodiscard]] QString reasonText() const;

    PauseReason reason_;
    std::unique_ptr<Ui::PauseCard> ui_;
};

} // namespace fangkuai
