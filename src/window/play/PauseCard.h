#pragma once

#include "session/PauseReason.h"
#include "window/kit/Card.h"

namespace fangkuai {

namespace Ui {
class PauseCard;
}
class LiveScenes;

class PauseCard : public Card {
    Q_OBJECT

public:
    PauseCard(PauseReason reason, bool offersEnding, const LiveScenes& scenes, QWidget* parent = nullptr);
    ~PauseCard() override;

    void enter() override;
    void showKeys(const LiveScenes& scenes);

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
