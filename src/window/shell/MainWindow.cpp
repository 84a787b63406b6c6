#include "window/shell/MainWindow.h"

#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/RemotePlayer.h"
#include "play/session/Session.h"
#include "play/sound/SoundCues.h"
#include "play/training/AssignmentRunner.h"
#include "play/training/Quiz.h"
#include "ui_MainWindow.h"
#include "window/kit/Appearance.h"
#include "window/kit/QuestionCard.h"
#include "window/kit/ScreenFit.h"
#include "window/kit/Zoom.h"
#include "window/shell/MenuBarHider.h"
#include "window/shell/Navigator.h"
#include "window/shell/PadInput.h"
#include "window/text/GameFace.h"
#include "window/text/GameTexts.h"
#include "window/text/LookTexts.h"

#include <QActionGroup>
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

MainWindow::MainWindow(const Context& context, QWidget* parent)
    : Localized(parent), context_(context), ui_(std::make_unique<Ui::MainWindow>()), quitGuard_(context, *this)
{
    ui_->setupUi(this);
    navigator_ = new Navigator(context, *ui_->pages, this);
    connectGameMenus();
    connectCommands();
    connectLocations();
    connectOptions();
    connectThemes();
    connectLanguages();
    new MenuBarHider(*this);
    connect(navigator_, &Navigator::sceneryChanged, ui_->backdrop, &Backdrop::setLevel);

    ui_->notices->post(context.preferences.takeNotice());
    ui_->notices->follow(context.archive.warning());
    ui_->notices->follow(context.progressStore.warning());
    ui_->notices->follow(context.preferences.warning());
    connect(&context.archive, &Archive::notice, ui_->notices, &NoticeBar::post);
    connect(&context.progressStore, &ProgressStore::notice, ui_->notices, &NoticeBar::post);
    connect(&context.appearance, &Appearance::changed, this, &MainWindow::followAppearance);
    connect(&context.session, &Session::remoteChanged, this, &MainWindow::followRematch);
    connect(navigator_, &Navigator::pageChanged, this, &MainWindow::followRematch);
    followAppearance();

    restoreWindowGeometry();
    MainWindow::retranslate();
}

MainWindow::~MainWindow()
{
    // Pages call back as they are hidden. QWidget would hide them only after our members are gone.
    hide();
    // The stack emits currentChanged() for each page that it loses as it is destroyed.
    ui_->pages->disconnect(navigator_);
}

void MainWindow::restoreWindowGeometry()
{
    // The geometry is restored into a temporary widget, because the normal size of a maximised window must fit the
    // screen too, and cannot be set once the window is maximised.
    QWidget saved;
    if (saved.restoreGeometry(context_.preferences.options().windowGeometry))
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
        QAction* play = ui_->newMenu->addAction({}, navigator_, [this, kind] {
            navigator_->play({kind, context_.preferences.options().games[kind].variant});
        });
        play->setShortcut(Qt::CTRL | GameFace::of(kind).shortcut);
        play->setAutoRepeat(false);
        ui_->watchMenu->addAction({}, navigator_, [this, kind] { navigator_->watch(kind); });
    }
    // Opening a menu interrupts the game, because the menu swallows key releases.
    for (const QAction* action : ui_->menuBar->actions())
        connect(action->menu(), &QMenu::aboutToShow, this, [this] { context_.session.interrupt(); });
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
    connect(navigator_, &Navigator::pageChanged, this, &MainWindow::updateActions);
    connect(navigator_, &Navigator::commandsChanged, this, &MainWindow::updateActions);
    connect(ui_->quitAction, &QAction::triggered, navigator_, &Navigator::quit);
    connect(ui_->fullScreenAction, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::connectLocations()
{
    const QList<std::pair<QAction*, Location>> locations{
        {ui_->homeAction, Screen::Home},
        {ui_->computerMatchAction, Opponent::Computer},
        {ui_->friendMatchAction, Opponent::Friend},
        {ui_->networkMatchAction, Opponent::Remote},
        {ui_->highScoresAction, DialogKind::HighScores},
        {ui_->statisticsAction, DialogKind::Statistics},
        {ui_->settingsAction, DialogKind::Settings},
        {ui_->lessonsAction, LearnTab::Lessons},
        {ui_->puzzlesAction, LearnTab::Puzzles},
        {ui_->todayAction, LearnTab::Today},
        {ui_->dueTodayAction, LearnTab::DueToday},
        {ui_->openersAction, LearnTab::Openers},
        {ui_->glossaryAction, LearnTab::Glossary},
        {ui_->openAction, DialogKind::OpenReplay},
        {ui_->replaysAction, DialogKind::Replays},
        {ui_->helpAction, DialogKind::Help},
        {ui_->aboutAction, DialogKind::About},
    };
    for (const auto& each : locations)
        connect(each.first, &QAction::triggered, this, [this, each] { navigator_->go(each.second); });
}

void MainWindow::connectOptions()
{
    Preferences* preferences = &context_.preferences;
    const auto bindOption = [&](QAction* action, bool Options::* option) {
        connect(action, &QAction::triggered, preferences, [=](bool on) { preferences->set(option, on); });
        syncChecked(action, [=] { return preferences->options().*option; });
    };
    bindOption(ui_->ghostAction, &Options::ghost);
    bindOption(ui_->colourBlindAction, &Options::colourBlind);
    bindOption(ui_->patternsAction, &Options::patterns);
    bindOption(ui_->reducedMotionAction, &Options::reducedMotion);
    bindOption(ui_->muteAction, &Options::muted);
    bindOption(ui_->musicAction, &Options::music);

    connect(ui_->legendAction, &QAction::triggered, preferences,
            [=](bool on) { preferences->set(&Options::legend, on ? LegendChoice::Shown : LegendChoice::Hidden); });
    syncChecked(ui_->legendAction, [=] { return preferences->options().showsLegend(preferences->options().lastGame); });
}

void MainWindow::connectThemes()
{
    Preferences* preferences = &context_.preferences;
    auto* themes = new QActionGroup(this);
    for (const ThemeChoice theme : allThemes) {
        QAction* action = ui_->themeMenu->addAction({}, preferences, [=] { preferences->set(&Options::theme, theme); });
        action->setCheckable(true);
        syncChecked(themes->addAction(action), [=] { return preferences->options().theme == theme; });
    }
}

void MainWindow::connectLanguages()
{
    Appearance* appearance = &context_.appearance;
    auto* languages = new QActionGroup(this);
    const auto bindLanguage = [&](QAction* action, const Language& language) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, appearance, [=] { appearance->chooseLanguage(language); });
        syncChecked(languages->addAction(action), [=] { return appearance->language() == language; });
    };
    bindLanguage(ui_->systemLanguageAction, systemLanguage);
    for (const Language& language : allLanguages()) {
        QAction* action = ui_->languageMenu->addAction(QString::fromUtf8(language.name));
        action->setObjectName(language.code);
        bindLanguage(action, language);
        // The check waits until the menu opens, because looking for a glyph loads fonts.
        connect(ui_->languageMenu, &QMenu::aboutToShow, action, [action, language] {
            if (!Appearance::canShow(language))
                action->setText(language.englishName());
        });
    }
}

void MainWindow::syncChecked(QAction* action, const std::function<bool()>& isOn)
{
    action->setChecked(isOn());
    connect(&context_.appearance, &Appearance::changed, action, [action, isOn] { action->setChecked(isOn()); });
}

void MainWindow::updateActions()
{
    for (const auto& [action, command] : std::as_const(commands_))
        action->setEnabled(navigator_->currentPage()->canPerform(command));
    ui_->homeAction->setEnabled(!navigator_->isAtHome());
}

void MainWindow::followAppearance()
{
    ui_->backdrop->setTheme(context_.appearance.theme());

    QString notice;
    if (const std::optional<Language>& language = context_.appearance.languageWithoutFont()) {
        // This notice is not translated, because it only appears when the interface has fallen back to English.
        notice = QStringLiteral("%1 cannot be shown, because no font on this computer has its characters. "
                                "Install %2, then start Fangkuai again.")
                     .arg(language->englishName(), QLatin1String(language->font));
    }
    if (notice != fontNotice_)
        ui_->notices->withdraw(std::exchange(fontNotice_, notice));
    ui_->notices->post(fontNotice_);
}

/// Announces a request for a rematch while the result card, which also shows it, is out of sight.
void MainWindow::followRematch()
{
    const RemotePlayer* remote = context_.session.remote();
    QString notice;
    if (remote != nullptr && remote->isRematchWantedThere()
        && !navigator_->currentPage()->canPerform(PageCommand::Restart)) {
        const Seating& seating = context_.session.seating();
        notice = tr("%1 wants a rematch. Go back to the result to accept.")
                     .arg(GameTexts::player(seating, opposite(seating.viewpoint)));
    }
    if (notice != rematchNotice_) {
        ui_->notices->withdraw(std::exchange(rematchNotice_, notice));
        ui_->notices->post(notice);
    }
}

void MainWindow::retranslate()
{
    ui_->retranslateUi(this);
    for (const QMenu* menu : {ui_->newMenu, ui_->watchMenu}) {
        for (const GameInfo& info : allGames())
            menu->actions().at(static_cast<qsizetype>(indexOf(info.kind)))->setText(GameTexts::name(info.kind));
    }
    for (const ThemeChoice theme : allThemes)
        ui_->themeMenu->actions().at(static_cast<qsizetype>(indexOf(theme)))->setText(LookTexts::theme(theme));
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && !isActiveWindow())
        context_.session.interrupt(PauseReason::FocusLost);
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
    context_.session.pauseControl().forgiveStall();

    // Sound and gamepads start only now, because loading SDL would double the time to the first frame.
    startSound();
    new PadInput(context_.gamepads, context_.session, *navigator_, this);
    emit launched();
}

void MainWindow::startSound()
{
    auto* cues = new SoundCues(context_.replayPlayer, context_.preferences, context_.archive.highScores(), this);
    const auto followPage = [this, cues] {
        if (const Page* page = navigator_->currentPage())
            cues->follow(page->liveEngine(), page->hasMusic());
    };
    followPage();
    connect(navigator_, &Navigator::pageChanged, cues, followPage);
    connect(&context_.session, &Session::finished, cues, &SoundCues::announceResult);
    connect(&context_.session, &Session::recordBeaten, cues, &SoundCues::announceRecord);
    connect(&context_.assignmentRunner.exerciseRunner(), &ExerciseRunner::judged, cues, &SoundCues::announceVerdict);
    connect(&context_.quiz, &Quiz::judged, cues, &SoundCues::announceVerdict);
}

void MainWindow::prepareToEnd()
{
    context_.session.interrupt();
    context_.preferences.set(&Options::windowGeometry, saveGeometry());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // During a network match, the title bar's close button asks the same question as Quit. Pressing it again while the
    // question is open confirms.
    if (event->spontaneous() && context_.session.isInRemoteMatch() && QuestionCard::over(*this) == nullptr) {
        event->ignore();
        navigator_->quit();
        return;
    }
    context_.session.interrupt();
    const bool wasRemote = context_.session.remote() != nullptr;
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
