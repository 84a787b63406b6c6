#include "window/pages/PauseCard.h"

#include "ui_PauseCard.h"

namespace fangkuai {

PauseCard::PauseCard(PauseReason reason, QWidget* parent)
    : Card(parent), reason_(reason), ui_(std::make_unique<Ui::PauseCard>())
{
    ui_->setupUi(this);
    adoptPanel(ui_->panel);
    offer(ui_->resume, Request::Resume);
    offer(ui_->restart, Request::Restart);
    offer(ui_->settings, Request::Settings);
    offer(ui_->mainMenu, Request::MainMenu);
    offer(ui_->quit, Request::Quit);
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

void PauseCard::arrange(Fit fit)
{
    const int columns = fit == Fit::Roomy ? 1 : 2;
    int index = 0;
    for (QPushButton* button : {ui_->restart, ui_->settings, ui_->mainMenu, ui_->quit}) {
        ui_->others->removeWidget(button);
        ui_->others->addWidget(button, index / columns, index % columns);
        ++index;
    }
    ui_->panel->setFixedWidth(fit == Fit::Roomy ? 270 : 400);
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
