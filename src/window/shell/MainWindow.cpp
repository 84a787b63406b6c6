#include "window/shell/MainWindow.h"

#include "play/session/RemotePlayer.h"
#include "play/sound/SoundCues.h"
#include "ui_MainWindow.h"
#include "window/kit/PanelPage.h"
#include "window/kit/QuestionCard.h"
#include "window/kit/ScreenFit.h"
#include "window/kit/Zoom.h"
#include "window/shell/Dialogs.h"
#include "window/shell/DoubleClickGuard.h"
#include "window/shell/MenuBarHider.h"
#include "window/shell/Navigator.h"
#include "window/shell/OptionMenus.h"
#include "window/shell/PadInput.h"
#include "window/shell/Services.h"
#include "window/text/GameFace.h"
#include "window/text/GameTexts.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace fangkuai {
namespace {

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Services& services, QWidget* parent)
    : Localized(parent), services_(services), ui_(std::make_unique<Ui::MainWindow>()), quitGuard_(services, *this)
{
    ui_->setupUi(this);
    connectGameMenus();
    connectCommands();
    connectLocations();
    optionMenus_ = std::make_unique<OptionMenus>(services, *ui_);
    new MenuBarHider(*this);
    new DoubleClickGuard(*this);

    connect(&context().profiles, &Profiles::notice, ui_->notices, &NoticeBar::post);
    connect(&context().profiles, &Profiles::warningChanged, ui_->notices, &NoticeBar::replace);
    connect(&context().appearance, &Appearance::changed, this, &MainWindow::followAppearance);
    connect(&services, &Services::playerAboutToChange, this, &MainWindow::dismissPlayer);
    connect(&services, &Services::playerChanged, this, [this] {
        admitPlayer();
        navigator_->go(std::exchange(locationForNextPlayer_, Screen::Home));
    });
    admitPlayer();
    followAppearance();

    restoreWindowGeometry();
    MainWindow::retranslate();
}

MainWindow::~MainWindow()
{
    // Pages call back as they are hidden. QWidget would hide them only after our members are gone.
    hide();
}

Context MainWindow::context() const
{
    return services_.context();
}

void MainWindow::admitPlayer()
{
    navigator_ = std::make_unique<Navigator>(context(), *ui_->pages);
    connect(navigator_.get(), &Navigator::sceneryChanged, ui_->backdrop, &Backdrop::setVista);
    connect(navigator_.get(), &Navigator::pageChanged, this, &MainWindow::updateActions);
    connect(navigator_.get(), &Navigator::pageChanged, this, &MainWindow::updateTitle);
    connect(navigator_.get(), &Navigator::commandsChanged, this, &MainWindow::updateActions);
    connect(navigator_.get(), &Navigator::pageChanged, this, &MainWindow::followRematch);
    connect(&context().session, &Session::remoteChanged, this, &MainWindow::followRematch);
    ui_->notices->post(context().preferences.takeNotice());
    if (isLaunched_)
        startDevices();
}

void MainWindow::dismissPlayer()
{
    locationForNextPlayer_ = navigator_->locationForNextPlayer();
    navigator_.reset();
}

void MainWindow::restoreWindowGeometry()
{
    // The geometry is restored into a temporary widget, because the normal size of a maximised window must fit the
    // screen too, and cannot be set once the window is maximised.
    QWidget saved;
    if (saved.restoreGeometry(context().preferences.options().windowGeometry))
        setGeometry(saved.normalGeometry());
    else
        resize(size().boundedTo(screen()->availableSize() * 0.92));
    fitToScreen(*this);
    setWindowState(saved.windowState());
}

void MainWindow::connectGameMenus()
{
    for (const GameInfo& info : allGames()) {
        const GameKind kind = info.kind;
        QAction* play = ui_->newMenu->addAction({}, this, [this, kind] {
            if (kind == GameKind::Custom)
                navigator_->go(CustomTab::Game);
            else if (kind == GameKind::Journey)
                navigator_->go(JourneyTab::Scroll);
            else
                navigator_->games().play({kind, context().preferences.options().games[kind].variant});
        });
        play->setShortcut(Qt::CTRL | GameFace::of(kind).shortcut);
        play->setAutoRepeat(false);
    }
    for (const GameInfo& info : presetGames())
        ui_->watchMenu->addAction({}, this, [this, kind = info.kind] { navigator_->games().watch(kind); });
    // Opening a menu interrupts the game, because the menu swallows key releases.
    for (const QAction* action : ui_->menuBar->actions())
        connect(action->menu(), &QMenu::aboutToShow, this, [this] { context().session.interrupt(); });
}

void MainWindow::connectCommands()
{
    commands_ = {
        {ui_->pauseAction, PageCommand::Pause},     {ui_->resumeAction, PageCommand::Resume},
        {ui_->restartAction, PageCommand::Restart}, {ui_->endGameAction, PageCommand::EndGame},
        {ui_->hintAction, PageCommand::Hint},
    };
    for (const auto& each : std::as_const(commands_))
        connect(each.first, &QAction::triggered, this,
                [this, each] { navigator_->currentPage()->perform(each.second); });
    connect(ui_->quitAction, &QAction::triggered, this, [this] { navigator_->quit(); });
    connect(ui_->fullScreenAction, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::connectLocations()
{
    const QList<std::pair<QAction*, Location>> locations{
        {ui_->homeAction, Screen::Home},
        {ui_->playersAction, Screen::Players},
        {ui_->computerMatchAction, Opponent::Computer},
        {ui_->friendMatchAction, Opponent::Friend},
        {ui_->networkMatchAction, Opponent::Remote},
        {ui_->highScoresAction, RecordsTab::HighScores},
        {ui_->statisticsAction, RecordsTab::Insights},
        {ui_->settingsAction, SettingsTab::Look},
        {ui_->lessonsAction, LearnTab::Lessons},
        {ui_->puzzlesAction, LearnTab::Puzzles},
        {ui_->todayAction, LearnTab::Today},
        {ui_->openersAction, LearnTab::Openers},
        {ui_->glossaryAction, LearnTab::Glossary},
        {ui_->replaysAction, RecordsTab::Replays},
        {ui_->helpAction, SettingsTab::Help},
    };
    for (const auto& each : locations)
        connect(each.first, &QAction::triggered, this, [this, each] { navigator_->go(each.second); });

    connect(ui_->openAction, &QAction::triggered, this, [this] {
        navigator_->interrupt();
        Dialogs::chooseFileToOpen(*this, [this](const QString& path) { navigator_->openFile(path); });
    });
    connect(ui_->aboutAction, &QAction::triggered, this, [this] {
        navigator_->interrupt();
        Dialogs::showAbout(*this);
    });
}

void MainWindow::updateActions()
{
    for (const auto& [action, command] : std::as_const(commands_))
        action->setEnabled(navigator_->currentPage()->canPerform(command));
    ui_->homeAction->setEnabled(!navigator_->isAtHome());
}

/// A screen reader announces the title, and so says that the records or the settings have opened over the game.
void MainWindow::updateTitle()
{
    const auto* visited = qobject_cast<const PanelPage*>(ui_->pages->currentWidget());
    const QString page = visited != nullptr ? TabbedPage::nameOf(visited->currentTab()) + " – " : QString();
    setWindowTitle(page + GameTexts::programName());
}

void MainWindow::followAppearance()
{
    ui_->backdrop->setTheme(context().appearance.theme());

    QString notice;
    if (const std::optional<Language>& language = context().appearance.languageWithoutFont()) {
        // This notice is not translated, because it only appears when the interface has fallen back to English.
        notice = QStringLiteral("%1 cannot be shown, because no font on this computer has its characters. "
                                "Install %2, then start Fangkuai again.")
                     .arg(language->englishName(), QLatin1String(language->font));
    }
    ui_->notices->replace(std::exchange(fontNotice_, notice), notice);
}

/// Announces a request for a rematch while the result card, which also shows it, is out of sight.
void MainWindow::followRematch()
{
    const RemotePlayer* remote = context().session.remote();
    QString notice;
    if (remote != nullptr && remote->isRematchWantedThere()
        && !navigator_->currentPage()->canPerform(PageCommand::Restart)) {
        const Seating& seating = context().session.seating();
        notice = tr("%1 wants a rematch. Go back to the result to accept.")
                     .arg(GameTexts::player(seating, opposite(seating.viewpoint)));
    }
    ui_->notices->replace(std::exchange(rematchNotice_, notice), notice);
}

void MainWindow::retranslate()
{
    ui_->retranslateUi(this);
    for (const QMenu* menu : {ui_->newMenu, ui_->watchMenu}) {
        for (const GameInfo& info : menu == ui_->newMenu ? allGames() : presetGames())
            menu->actions().at(static_cast<qsizetype>(indexOf(info.kind)))->setText(GameTexts::name(info.kind));
    }
    optionMenus_->retranslate();
    updateTitle();
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && !isActiveWindow())
        context().session.interrupt(PauseReason::FocusLost);
    if (event->type() == QEvent::WindowStateChange)
        ui_->fullScreenAction->setChecked(isFullScreen());
    Localized::changeEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    setZoom(*this, zoomFor(size()));
    Localized::resizeEvent(event);
}

void MainWindow::paintEvent(QPaintEvent* event)
{
    if (!std::exchange(painted_, true))
        QMetaObject::invokeMethod(this, &MainWindow::finishLaunch, Qt::QueuedConnection);
    Localized::paintEvent(event);
}

void MainWindow::finishLaunch()
{
    // A slow launch stalls a game that --play has started, and the player never asked for that pause.
    context().session.pauseControl().forgiveStall();

    // Sound and gamepads start only now, because loading SDL would double the time to the first frame.
    isLaunched_ = true;
    startDevices();
    emit launched();
}

/// The objects that serve the devices are children of the navigator, so that they go with it when the player changes.
void MainWindow::startDevices()
{
    new PadInput(context().gamepads, context().session, *navigator_, navigator_.get());

    auto* cues =
        new SoundCues(context().replayPlayer, context().preferences, context().archive.bests(), navigator_.get());
    const auto followPage = [this, cues] {
        if (const Page* page = navigator_->currentPage())
            cues->follow(page->liveEngine(), page->hasMusic());
    };
    followPage();
    connect(navigator_.get(), &Navigator::pageChanged, cues, followPage);
    connect(&context().session, &Session::finished, cues, &SoundCues::announceResult);
    connect(&context().session, &Session::recordBeaten, cues, &SoundCues::announceRecord);
    connect(&context().assignmentRunner.exerciseRunner(), &ExerciseRunner::judged, cues, &SoundCues::announceVerdict);
    connect(&context().quiz, &Quiz::judged, cues, &SoundCues::announceVerdict);
}

void MainWindow::prepareToEnd()
{
    context().session.interrupt();
    context().preferences.set(&Options::windowGeometry, saveGeometry());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // During a network match, the title bar's close button asks the same question as Quit. Pressing it again while the
    // question is open confirms.
    if (event->spontaneous() && context().session.isInRemoteMatch() && QuestionCard::over(*this) == nullptr) {
        event->ignore();
        navigator_->quit();
        return;
    }
    context().session.interrupt();
    const bool wasRemote = context().session.remote() != nullptr;
    if (!quitGuard_.mayQuit()) {
        event->ignore();
        if (wasRemote) // The match had to be left before it could be saved.
            navigator_->go(Screen::Home);
        return;
    }
    prepareToEnd();
    Localized::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty() && QuestionCard::over(*this) == nullptr) {
        // The action is always a copy. If a proposed move were accepted, the source would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    navigator_->openFile(droppedFile(*event));
}

} // namespace fangkuai

#include "moc_MainWindow.cpp"
