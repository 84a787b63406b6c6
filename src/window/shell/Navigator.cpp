#include "window/shell/Navigator.h"

#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "play/training/AssignmentRunner.h"
#include "play/training/Quiz.h"
#include "window/home/HomePage.h"
#include "window/kit/Prompts.h"
#include "window/kit/QuestionCard.h"
#include "window/learn/LearnRoom.h"
#include "window/learn/QuizPage.h"
#include "window/match/MatchPage.h"
#include "window/match/NetworkPanel.h"
#include "window/play/PlayPage.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QDir>
#include <QStackedWidget>

namespace fangkuai {

Navigator::Navigator(const Context& context, QStackedWidget& pages, QObject* parent)
    : QObject(parent),
      context_(context),
      pages_(pages),
      dialogs_(context, pages),
      confirmations_(context.session, pages)
{
    connect(&dialogs_, &DialogOpener::replayChosen, this, &Navigator::openFile);
    connect(&dialogs_, &DialogOpener::playChosen, this, &Navigator::play);
    connect(&context.session.input(), &InputRouter::commanded, this, &Navigator::obey);
    connect(&context.session, &Session::remoteMatchAboutToStart, this, &Navigator::showRemoteMatch);
    connect(&context.replayPlayer.loader(), &ReplayLoader::busyChanged, &pages, [&pages](bool busy) {
        if (busy)
            pages.setCursor(Qt::BusyCursor);
        else
            pages.unsetCursor();
    });
}

void Navigator::obey(Control control)
{
    static const QMap<Control, Request> requests{
        {Control::Pause, Request::Pause}, {Control::Restart, Request::Restart}, {Control::Hint, Request::Hint},
        {Control::Undo, Request::Undo},   {Control::Redo, Request::Redo},
    };
    // In a pause, only the keys of the card's own buttons do anything.
    if (!offers(Request::Resume) || control == Control::Restart)
        handle(requests[control]);
    else if (control == Control::Pause)
        handle(Request::Resume);
}

bool Navigator::offers(Request request) const
{
    const bool inGame = playPage_ != nullptr && pages_.currentWidget() == playPage_;
    const ExerciseRunner& exerciseRunner = context_.assignmentRunner.exerciseRunner();
    switch (request) {
    case Request::Pause: // Also in a pause: opening the menu makes one, and the player then chooses Pause.
        return inGame && context_.session.engine().isUnderway()
            && (!context_.session.pauseReason() || context_.session.offersResuming());
    case Request::Resume:
        return inGame && context_.session.offersResuming();
    case Request::Undo:
    case Request::Redo:
        return inGame && context_.session.offersUndo();
    case Request::Restart:
        return (inGame && context_.session.offersRestart()) || exerciseRunner.isActive() || context_.quiz.offersRetry();
    case Request::EndGame:
        return inGame && context_.session.offersEnding();
    case Request::Hint:
        return (inGame && context_.session.offersHints()) || exerciseRunner.offersHint() || context_.quiz.offersLine();
    case Request::Home:
        return homePage_ == nullptr || pages_.currentWidget() != homePage_;
    default:
        return true;
    }
}

void Navigator::handle(Request request)
{
    if (!offers(request))
        return;
    Session& session = context_.session;
    switch (request) {
    case Request::Continue:
        show(playPage());
        session.continueSavedGame();
        break;
    case Request::Pause:
        session.pause();
        break;
    case Request::Resume:
        session.resume();
        break;
    case Request::Undo:
        session.undo();
        break;
    case Request::Redo:
        session.redo();
        break;
    case Request::Restart:
        restart();
        break;
    case Request::EndGame:
        session.endGame();
        break;
    case Request::Hint:
        hint();
        break;
    case Request::Home:
        leaveGameFor([this] { show(homePage()); });
        break;
    case Request::ComputerMatch:
    case Request::FriendMatch:
        setUpMatch(request == Request::FriendMatch ? Opponent::Friend : Opponent::Computer);
        break;
    case Request::NetworkMatch:
        setUpMatch(Opponent::Remote, [this] { context_.lobby.look(); });
        break;
    case Request::FirstLesson:
    case Request::Lessons:
    case Request::Puzzles:
    case Request::Today:
    case Request::DueToday:
    case Request::Openers:
    case Request::Glossary:
        openShelf(request);
        break;
    case Request::WatchReplay:
    case Request::Review:
        openLatestReplay(request);
        break;
    case Request::BackToReview:
        show(viewerPage());
        break;
    case Request::CloseViewer:
        if (session.engine().state() == GameEngine::State::Idle)
            handle(Request::Home);
        else
            show(playPage());
        break;
    case Request::Quit:
        confirmations_.beforeLeaving([this] { pages_.window()->close(); });
        break;
    default:
        openDialogFor(request);
    }
}

void Navigator::leaveGameFor(const std::function<void()>& next)
{
    confirmations_.beforeLeaving([this, next] {
        context_.session.leave();
        context_.progressStore.save();
        next();
    });
}

void Navigator::openShelf(Request shelf)
{
    if (pages_.currentWidget() == &learnRoom()) {
        learnRoom().open(shelf);
        return;
    }
    leaveGameFor([this, shelf] {
        show(learnRoom());
        learnRoom().open(shelf);
    });
}

void Navigator::setUpMatch(Opponent opponent, const std::function<void()>& then)
{
    leaveGameFor([this, opponent, then] {
        show(matchPage());
        matchPage().open(opponent);
        if (then)
            then();
    });
}

void Navigator::host(std::optional<net::Port> port)
{
    setUpMatch(Opponent::Remote, [this, port] { matchPage().network().host(port); });
}

void Navigator::join(const net::Destination& destination)
{
    setUpMatch(Opponent::Remote, [this, destination] { matchPage().network().join(destination); });
}

/// The other player decides when it begins, and this one may be in a menu by then.
void Navigator::showRemoteMatch()
{
    show(playPage());
    QApplication::alert(pages_.window());
    if (isCovered())
        QMetaObject::invokeMethod(this, [this] { context_.session.interrupt(); }, Qt::QueuedConnection);
}

bool Navigator::isCovered() const
{
    return QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr
        || QuestionCard::over(*pages_.window()) != nullptr;
}

void Navigator::play(Table table)
{
    confirmations_.beforeNewGame([this, table] {
        context_.preferences.change([table](Options& options) {
            options.lastGame = table.kind;
            options.chooseVariant(table.kind, table.variant);
        });
        show(playPage());
        context_.session.play(table.kind);
    });
}

void Navigator::playAtOnce(GameKind kind)
{
    context_.preferences.set(&Options::lastGame, kind);
    show(playPage());
    context_.session.playAtLaunch(kind);
}

void Navigator::watch(GameKind kind)
{
    confirmations_.beforeLeaving([this, kind] {
        show(playPage());
        context_.session.watch(kind);
    });
}

void Navigator::takeOver(Millis time)
{
    const auto begin = [this](Playthrough taken) {
        show(playPage());
        context_.session.takeOver(std::move(taken));
        // The player may have turned to something else while a long replay was being played through.
        if (isCovered() || !pages_.isActiveWindow())
            context_.session.interrupt();
    };
    confirmations_.beforeNewGame([this, time, begin] {
        const int computerLevel = context_.preferences.options().games[GameKind::Versus].variant;
        ReplayPlayer& player = context_.replayPlayer;
        player.loader().takeOver(player.replayCursor().replay(), time, computerLevel, this, begin);
    });
}

void Navigator::openLesson(const QString& id)
{
    leaveGameFor([this, id] {
        learnRoom().beginAside(assignments::Lesson::withId(id).value());
        show(learnRoom());
    });
}

void Navigator::restart()
{
    if (ExerciseRunner& exerciseRunner = context_.assignmentRunner.exerciseRunner(); exerciseRunner.isActive())
        exerciseRunner.retry();
    else if (context_.quiz.isActive())
        context_.quiz.retry();
    else
        confirmations_.restart();
}

void Navigator::hint()
{
    if (ExerciseRunner& exerciseRunner = context_.assignmentRunner.exerciseRunner(); exerciseRunner.isActive())
        exerciseRunner.giveHint();
    else if (context_.quiz.isActive())
        context_.quiz.showLine();
    else
        confirmations_.hint();
}

void Navigator::openFile(const QString& path)
{
    context_.session.interrupt();
    if (QFileInfo(path).suffix().compare(Rescue::suffix, Qt::CaseInsensitive) == 0) {
        leaveGameFor([this, path] { restore(path); });
        return;
    }
    context_.replayPlayer.loader().read(path, this, [this, path](OrFailure<ReplayCursor> read) {
        if (const auto* failure = std::get_if<Failure>(&read))
            refuseFile(path, *failure);
        else
            showReplay(std::get<ReplayCursor>(std::move(read)));
    });
}

void Navigator::restore(const QString& rescuePath)
{
    show(homePage());
    context_.archive.readRescue(rescuePath, this, [this, rescuePath](const OrFailure<Rescue>& read) {
        if (const auto* failure = std::get_if<Failure>(&read)) {
            refuseFile(rescuePath, *failure);
            return;
        }
        const auto& rescue = std::get<Rescue>(read);
        context_.preferences.restore(rescue.settings);
        context_.progressStore.restore(rescue.progress);
        context_.session.restore(rescue);
        show(homePage());
        warn(&pages_, tr("Your play is back"),
             tr("The file's games, progress and settings have joined what was here. "
                "If a warning says that they cannot be saved, keep the file."));
    });
}

void Navigator::refuseFile(const QString& path, const Failure& failure)
{
    context_.session.interrupt();
    warn(&pages_, tr("Cannot open %1.").arg(QDir::toNativeSeparators(path)), failure.message);
}

void Navigator::openLatestReplay(Request request)
{
    const Replay& replay = context_.session.engine().playthrough().replay();
    context_.replayPlayer.loader().prepare(replay, this, [this, request](ReplayCursor replayCursor) {
        showReplay(std::move(replayCursor));
        if (request == Request::Review)
            viewerPage().startReview();
    });
}

void Navigator::showReplay(ReplayCursor replayCursor)
{
    context_.session.interrupt(); // A game may have been resumed or begun while the replay was loading.
    show(viewerPage());
    viewerPage().open(std::move(replayCursor));
}

void Navigator::openDialogFor(Request request)
{
    context_.session.interrupt();
    context_.replayPlayer.setPlaying(false);
    const bool isAtHome = !offers(Request::Home);
    dialogs_.open(request,
                  isAtHome ? homePage().selectedTable() : Table::of(context_.session.engine().match().setup()));
}

HomePage& Navigator::homePage()
{
    if (homePage_ == nullptr) {
        homePage_ = new HomePage(context_, &pages_);
        connect(homePage_, &HomePage::playChosen, this, &Navigator::play);
        connect(homePage_, &HomePage::watchChosen, this, &Navigator::watch);
    }
    return *homePage_;
}

MatchPage& Navigator::matchPage()
{
    if (matchPage_ == nullptr) {
        matchPage_ = new MatchPage(context_, &pages_);
        connect(matchPage_, &MatchPage::playChosen, this, &Navigator::play);
    }
    return *matchPage_;
}

PlayPage& Navigator::playPage()
{
    if (playPage_ == nullptr)
        playPage_ = new PlayPage(context_, &pages_);
    return *playPage_;
}

ViewerPage& Navigator::viewerPage()
{
    if (viewerPage_ == nullptr) {
        viewerPage_ = new ViewerPage(context_, &pages_);
        connect(viewerPage_, &ViewerPage::takeOverRequested, this, &Navigator::takeOver);
        connect(viewerPage_, &ViewerPage::lessonChosen, this, &Navigator::openLesson);
        connect(viewerPage_, &ViewerPage::mistakesChosen, this, [this](const std::vector<coach::Mistake>& mistakes) {
            context_.quiz.begin(mistakes);
            show(quizPage());
        });
    }
    return *viewerPage_;
}

LearnRoom& Navigator::learnRoom()
{
    if (learnRoom_ == nullptr) {
        learnRoom_ = new LearnRoom(context_, &pages_);
        connect(learnRoom_, &LearnRoom::gameChosen, this, [this](const Setup& setup) {
            confirmations_.beforeNewGame([this, setup] {
                show(playPage());
                context_.session.play(setup);
            });
        });
        connect(learnRoom_, &LearnRoom::reminderChosen, this, [this](const QString& id) {
            if (context_.quiz.beginDue(id))
                show(quizPage());
        });
    }
    return *learnRoom_;
}

QuizPage& Navigator::quizPage()
{
    if (quizPage_ == nullptr)
        quizPage_ = new QuizPage(context_, &pages_);
    return *quizPage_;
}

void Navigator::show(Page& page)
{
    context_.replayPlayer.loader().cancel(); // A replay that is still loading must not take the player away again.
    if (pages_.indexOf(&page) < 0) {
        pages_.addWidget(&page);
        connect(&page, &Page::requested, this, &Navigator::handle);
        connect(&page, &Page::sceneryChanged, this, [this, &page](int level) {
            if (pages_.currentWidget() == &page)
                emit sceneryChanged(level);
        });
    }
    const bool leadsBackToReview = &page == quizPage_ || (&page == learnRoom_ && learnRoom_->isAside());
    if (viewerPage_ != nullptr && &page != viewerPage_ && !leadsBackToReview)
        viewerPage_->release();
    pages_.setCurrentWidget(&page);
    emit sceneryChanged(page.scenery());
    page.enter();
}

} // namespace fangkuai

#include "moc_Navigator.cpp"
