#pragma once

#include "play/session/PauseReasons.h"
#include "window/kit/Card.h"

namespace fangkuai {

namespace Ui {
class PauseCard;
}
class LiveScenes;
class Session;

class PauseCard : public Card {
    Q_OBJECT

public:
    PauseCard(const Session& session, const LiveScenes& scenes, QWidget* parent = nullptr);
    ~PauseCard() override;

    void enter() override;
    void showKeys(const LiveScenes& scenes);

signals:
    /// The way to the practice panel for a gamepad, all of whose buttons play.
    void toolsChosen();
    void quitChosen();

protected:
    void retranslate() override;
    void arrange(Fit fit) override;

private:
    void followSession();
    [[nodiscard]] QString titleText() const;
    /// Empty if the player knows.
    [[nodiscard]] QString reasonText() const;

    const Session& session_;
    PauseReason reason_;
    std::unique_ptr<Ui::PauseCard> ui_;
};

} // namespace fangkuai
