#pragma once

#include "play/session/PauseReasons.h"
#include "window/kit/Card.h"

namespace fangkuai {

namespace Ui {
class PauseCard;
}
class LiveScenes;
class Session;

/// Says why the game is paused, lists its keys, and offers the ways to go on.
class PauseCard : public Card {
    Q_OBJECT

public:
    PauseCard(const Session& session, const LiveScenes& scenes, QWidget* parent = nullptr);
    ~PauseCard() override;

    void enter() override;
    void showKeys(const LiveScenes& scenes);

signals:
    /// The player wants the practice panel. A gamepad has no other way there, because all its buttons play.
    void toolsChosen();
    void quitChosen();

protected:
    void retranslate() override;
    void arrange(Fit fit) override;

private:
    void followSession();
    /// Returns an empty string if the pause needs no explanation.
    [[nodiscard]] QString reasonText() const;

    const Session& session_;
    PauseReason reason_;
    std::unique_ptr<Ui::PauseCard> ui_;
};

} // namespace fangkuai
