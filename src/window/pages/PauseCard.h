#pragma once

#include "window/pages/Card.h"

namespace fangkuai {

namespace Ui {
class PauseCard;
}

class PauseCard : public Card {
    Q_OBJECT

public:
    explicit PauseCard(QWidget* parent = nullptr);
    ~PauseCard() override;

    void enter() override;

protected:
    void retranslate() override;

private:
    std::unique_ptr<Ui::PauseCard> ui_;
};

} // namespace fangkuai
