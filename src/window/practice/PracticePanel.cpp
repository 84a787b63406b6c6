#include "window/practice/PracticePanel.h"

#include "play/session/Session.h"
#include "ui_PracticePanel.h"
#include "window/kit/Zoom.h"
#include "window/practice/EditTools.h"
#include "window/practice/PanelKeys.h"
#include "window/practice/PlayTools.h"
#include "window/practice/SaveTools.h"
#include "window/practice/ShareTools.h"
#include "window/practice/SolveTools.h"

#include <QKeyEvent>
#include <QShortcut>

namespace fangkuai {

PracticePanel::PracticePanel(Session& session, PracticeMode& mode, const Appearance& appearance,
                             ProgressStore& progressStore, QWidget* parent)
    : Localized(parent),
      session_(session),
      ui_(std::make_unique<Ui::PracticePanel>()),
      tabs_(this),
      play_(new PlayTools(session, mode))
{
    ui_->setupUi(this);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    ui_->rule->setForegroundRole(QPalette::Mid);
    auto* edit = new EditTools(session, mode, appearance);
    auto* solve = new SolveTools(session, mode, appearance);
    auto* share = new ShareTools(session, mode);
    connect(play_, &PlayTools::rulesRequested, this, &PracticePanel::rulesRequested);
    connect(play_, &PlayTools::replayRequested, this, &PracticePanel::replayRequested);
    connect(solve, &SolveTools::oddsRequested, this, &PracticePanel::oddsRequested);
    connect(share, &ShareTools::reviewRequested, this, &PracticePanel::reviewRequested);
    addTab(ui_->playTab, play_);
    addTab(ui_->editTab, edit);
    addTab(ui_->solveTab, solve);
    addTab(ui_->saveTab, new SaveTools(session, mode, progressStore));
    addTab(ui_->shareTab, share);
    connect(&tabs_, &QButtonGroup::idClicked, ui_->tools, &QStackedWidget::setCurrentIndex);
    new PanelKeys(*this);
    connect(&tabs_, &QButtonGroup::buttonToggled, this, [this] {
        for (QAbstractButton* tab : tabs_.buttons()) // The Tab key stops only at the open tab.
            tab->setFocusPolicy(tab->isChecked() ? Qt::TabFocus : Qt::NoFocus);
    });
    ui_->playTab->setChecked(true);

    connect(ui_->undo, &QPushButton::clicked, &session_, &Session::undo);
    connect(ui_->redo, &QPushButton::clicked, &session_, &Session::redo);
    connect(ui_->retry, &QPushButton::clicked, this, &PracticePanel::restartRequested);
    connect(&session_.engine(), &GameEngine::advanced, this, &PracticePanel::updateUndoButtons);
    updateUndoButtons();
    // The mouse paints whichever tab is open. A stray click changes the position, so the Edit tab opens to make that
    // obvious.
    connect(&mode.practice, &Practice::changed, this, [this, &mode] {
        if (!mode.practice.stroke().empty())
            ui_->editTab->click();
    });

    new QShortcut(Qt::CTRL | Qt::Key_Z, this, &session_, &Session::undo);
    new QShortcut(Qt::CTRL | Qt::Key_Y, this, &session_, &Session::redo);
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Z, this, &session_, &Session::redo);
    addShortcut(Qt::Key_E, ui_->editTab, [edit] { edit->togglePainting(); });
    addShortcut(Qt::Key_F, ui_->solveTab, [&mode] { mode.guide.find(); });
    addShortcut(Qt::Key_C, ui_->shareTab, [share] { share->copy(); });
    addShortcut(Qt::Key_V, ui_->shareTab, [share] { share->paste(); });
}

PracticePanel::~PracticePanel() = default;

void PracticePanel::addTab(QAbstractButton* tab, Tools* tools)
{
    tabs_.addButton(tab, ui_->tools->addWidget(tools));
    tab->installEventFilter(this);
    connect(tools, &Tools::used, this, &PracticePanel::used);
}

void PracticePanel::addShortcut(Qt::Key key, QAbstractButton* tab, const std::function<void()>& act)
{
    new QShortcut(Qt::CTRL | key, this, this, [this, tab, act] {
        // Switching to a browser to copy a fumen pauses the game, and the pause card would cover the tab.
        session_.pauseControl().resume();
        tab->click();
        act();
    });
}

void PracticePanel::enter()
{
    tabs_.checkedButton()->setFocus(Qt::TabFocusReason);
}

void PracticePanel::setOffersReplay(bool offers)
{
    play_->setOffersReplay(offers);
}

void PracticePanel::updateUndoButtons()
{
    const Playthrough& playthrough = session_.engine().playthrough();
    setAvailable(*ui_->undo, playthrough.canUndo());
    setAvailable(*ui_->redo, playthrough.canRedo());
}

void PracticePanel::retranslate()
{
    ui_->retranslateUi(this);
}

/// The panel keeps one size whatever its tabs show, so that nothing moves under the pointer.
void PracticePanel::fitToZoom()
{
    ui_->panel->setFixedWidth(std::max(zoomed(this, 272), ui_->panel->minimumSizeHint().width()));
    ui_->panel->setMaximumHeight(std::max(zoomed(this, 376), ui_->panel->minimumSizeHint().height()));
}

bool PracticePanel::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        fitToZoom();
    return Localized::event(event);
}

/// Opens a tab as soon as the arrows move the focus to it.
bool PracticePanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason)
        static_cast<QAbstractButton*>(watched)->click();
    return Localized::eventFilter(watched, event);
}

void PracticePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit used();
    // The keys that operate the panel must not reach the game, even if a control has passed them on.
    event->setAccepted(QList<int>{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key()));
}

} // namespace fangkuai

#include "moc_PracticePanel.cpp"
