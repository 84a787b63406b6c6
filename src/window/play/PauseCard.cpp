#include "window/play/PauseCard.h"

#include "session/Session.h"
#include "ui_PauseCard.h"
#include "window/kit/Zoom.h"
#include "window/play/LiveScenes.h"

namespace fangkuai {

PauseCard::PauseCard(PauseReason reason, const Session& session, const LiveScenes& scenes, QWidget* parent)
    : Card(parent), reason_(reason), ui_(std::make_unique<Ui::PauseCard>())
{
    ui_->setupUi(this);
    adoptPanel(ui_->panel);
    offer(ui_->resume, Request::Resume);
    offer(ui_->endGame, Request::EndGame);
    offer(ui_->restart, Request::Restart);
    offer(ui_->settings, Request::Settings);
    offer(ui_->home, Request::Home);
    offer(ui_->quit, Request::Quit);
    connect(ui_->tools, &QPushButton::clicked, this, &PauseCard::toolsChosen);
    ui_->endGame->setVisible(session.offersEnding());
    ui_->tools->setVisible(session.offersEdits());
    showKeys(scenes);
    PauseCard::retranslate();
}

PauseCard::~PauseCard() = default;

void PauseCard::enter()
{
    ui_->resume->setFocus();
}

void PauseCard::retranslate()
{
    ui_->retranslateUi(this);
    ui_->reason->setText(reasonText());
    ui_->reason->setHidden(ui_->reason->text().isEmpty());
    ui_->resume->setAccessibleDescription(ui_->reason->text());
    refit();
}

void PauseCard::showKeys(const LiveScenes& scenes)
{
    ui_->keys->setLegends(scenes.ownLegend(), scenes.rivalLegend());
    refit();
}

void PauseCard::arrange(Fit fit)
{
    setGaps(*ui_->buttons, fit == Fit::Roomy ? 7 : 3);
    const int keys = ui_->keys->isHidden() ? 0 : ui_->keys->sizeHint().width() + ui_->halves->spacing();
    ui_->panel->setFixedWidth(zoomed(this, 260) + keys);
}

QString PauseCard::reasonText() const
{
    switch (reason_) {
    case PauseReason::FocusLost:
        return tr("Another window came to the front.");
    case PauseReason::Stall:
        return tr("The computer was too busy to keep up. You lost no time.");
    case PauseReason::Sleep:
        return tr("The computer was asleep. You lost no time.");
    case PauseReason::GamepadGone:
        return tr("A gamepad was disconnected.");
    case PauseReason::Asked:
    case PauseReason::Interrupted:
        break;
    }
    return {};
}

} // namespace fangkuai
