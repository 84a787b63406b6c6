#include "window/play/PauseCard.h"

#include "play/session/RemotePlayer.h"
#include "play/session/Session.h"
#include "ui_PauseCard.h"
#include "window/kit/Zoom.h"
#include "window/play/LiveScenes.h"
#include "window/text/GameTexts.h"

namespace fangkuai {

PauseCard::PauseCard(const Session& session, const LiveScenes& scenes, QWidget* parent)
    : Card(parent), session_(session), reason_(*session.pauseControl().reason()), ui_(std::make_unique<Ui::PauseCard>())
{
    ui_->setupUi(this);
    adoptPanel(ui_->panel);
    connect(ui_->resume, &QPushButton::clicked, this, [this] { emit commandRequested(PageCommand::Resume); });
    connect(ui_->endGame, &QPushButton::clicked, this, [this] { emit commandRequested(PageCommand::EndGame); });
    connect(ui_->restart, &QPushButton::clicked, this, [this] { emit commandRequested(PageCommand::Restart); });
    linkButton(ui_->settings, SettingsTab::Look);
    linkButton(ui_->home, session.isStage() ? Location(JourneyTab::Scroll) : Screen::Home);
    connect(ui_->quit, &QPushButton::clicked, this, &PauseCard::quitChosen);
    connect(ui_->tools, &QPushButton::clicked, this, &PauseCard::toolsChosen);
    ui_->endGame->setVisible(session.offersEnding());
    ui_->tools->setVisible(session.offersEdits());
    ui_->restart->setVisible(session.offersRestart());
    connect(&session, &Session::remoteChanged, this, &PauseCard::followSession);
    showKeys(scenes);
    PauseCard::retranslate();
}

PauseCard::~PauseCard() = default;

void PauseCard::enter()
{
    // When the player cannot resume, the card itself takes the focus, so that Enter does not press Settings or Home.
    (ui_->resume->isEnabled() ? static_cast<QWidget*>(ui_->resume) : this)->setFocus();
}

/// In a network match, the reason can change while the game stays paused.
void PauseCard::followSession()
{
    const PauseReason before = std::exchange(reason_, session_.pauseControl().reason().value_or(reason_));
    if (reason_ != before && ui_->resume->hasFocus())
        setFocus();
    retranslate();
    if (reason_ != before && hasFocus())
        enter();
}

void PauseCard::retranslate()
{
    ui_->retranslateUi(this);
    if (session_.isStage())
        ui_->home->setText(tr("Back to the scroll"));
    ui_->resume->setEnabled(allowsResuming(reason_));
    ui_->title->setText(reason_ == PauseReason::Silence ? tr("Connection lost") : tr("Paused"));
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
    const RemotePlayer* remote = session_.remote();
    const QString rival = GameTexts::player(session_.seating(), opposite(session_.seating().viewpoint));
    switch (reason_) {
    case PauseReason::FocusLost:
        return tr("Another window came to the front.");
    case PauseReason::Stall:
        return tr("The computer was too busy to keep up. You lost no time.");
    case PauseReason::Sleep:
        return tr("The computer was asleep. You lost no time.");
    case PauseReason::GamepadGone:
        return tr("A gamepad was disconnected.");
    case PauseReason::Rival:
        return tr("%1 paused. The match goes on when they resume.").arg(rival);
    case PauseReason::RivalAway:
        return tr("%1 is in another window. Wait for them, or resume anyway.").arg(rival);
    case PauseReason::Silence:
        return remote != nullptr ? tr("The match goes on if it comes back within %1 s.").arg(remote->timeLeft().count())
                                 : QString();
    case PauseReason::Asked:
    case PauseReason::Interrupted:
        break;
    }
    return remote != nullptr ? tr("You paused. %1 is waiting.").arg(rival) : QString();
}

} // namespace fangkuai

#include "moc_PauseCard.cpp"
