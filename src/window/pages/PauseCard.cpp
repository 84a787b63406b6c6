#include "window/pages/PauseCard.h"

#include "ui_PauseCard.h"

namespace fangkuai {

PauseCard::PauseCard(QWidget* parent) : Card(parent), ui_(std::make_unique<Ui::PauseCard>())
{
    ui_->setupUi(this);
    adoptPanel(ui_->panel);
    offer(ui_->resume, Request::TogglePause);
    offer(ui_->restart, Request::Restart);
    offer(ui_->settings, Request::Settings);
    offer(ui_->mainMenu, Request::MainMenu);
    offer(ui_->quit, Request::Quit);
}

PauseCard::~PauseCard() = default;

void PauseCard::enter()
{
    ui_->resume->setFocus();
}

void PauseCard::retranslate()
{
    ui_->retranslateUi(this);
}

} // namespace fangkuai
