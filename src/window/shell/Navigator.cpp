#include "window/shell/Navigator.h"

#include "ai/exercises/Daily.h"
#include "data/storage/Profiles.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "play/training/Quiz.h"
#include "window/home/HomePage.h"
#include "window/home/PlayersPage.h"
#include "window/kit/QuestionCard.h"
#include "window/learn/ExercisePage.h"
#include "window/learn/ExerciseTexts.h"
#include "window/learn/LearnPage.h"
#include "window/learn/QuizPage.h"
#include "window/match/MatchPage.h"
#include "window/match/NetworkPanel.h"
#include "window/play/PlayPage.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QStackedWidget>

namespace fangkuai {

Navigator::Navigator(const Context& context, QStackedWidget& pages)
    : QObject(&pages),
      context_(context),
      pages_(pages),
      dialogs_(context, pages),
      files_(context, pages),
      confirmations_(context.session, pages)
{
    connect(&dialogs_, &DialogOpener::replayChosen, this, &Navigator::openFile);
    connect(&dialogs_, &DialogOpener::playChosen, this, &Navigator::play);
    connect(&pages, &QStackedWidget::currentChanged, this, &Navigator::pageChanged);
    connect(&context.session, &Session::remoteMatchAboutToStart, this, &Navigator::showRemoteMatch);
    connect(&context.assignmentRunner, &AssignmentRunner::began, this, &Navigator::showExercise);
    connect(&context.replayPlayer.loader(), &ReplayLoader::busyChanged, &pages, [&pages](bool busy) {
        if (busy)
            pages.setCursor(Qt::BusyCursor);
        else
            pages.unsetCursor();
    });
}

Navigator::~Navigator()
{
    // The stack emits currentChanged() for each page that it loses, and would show each of the others in turn.
    pages_.disconnect(this);
    pages_.unsetCursor();
    const QWidget* top = pages_.currentWidget();
    for (const Page* page : pages_.findChildren<Page*>(Qt::FindDirectChildrenOnly)) {
        if (page != top)
            delete page;
    }
    delete top;
}

Location Navigator::locationForNextPlayer() const
{
    return playersPage_ != nullptr ? playersPage_->locationForNextPlayer().value_or(backStack_.value(0, Screen::Home))
                                   : Screen::Home;
}

Page* Navigator::currentPage() const
{
    return qobject_cast<Page*>(pages_.currentWidget());
}

bool Navigator::isAtHome() const
{
    return homePage_ != nullptr && currentPage() == homePage_;
}

void Navigator::go(Location location)
{
    std::visit([this](auto each) { open(each); }, location);
}

void Navigator::goBack()
{
    go(backStack_.isEmpty() ? Screen::Home : backStack_.takeLast());
}

void Navigator::quit()
{
    confirmations_.beforeLeaving([this] { pages_.window()->close(); });
}

void Navigator::open(Screen screen)
{
    switch (screen) {
    case Screen::Home:
        if (!isAtHome())
            leaveGameFor([this] { show(homePage()); });
        break;
    case Screen::Game:
        show(playPage());
        break;
    case Screen::SavedGame:
        if (const Playthrough* saved = context_.session.savedGame())
            continueGame(GameSlot::of(saved->match()));
        break;
    case Screen::Players:
    case Screen::NewPlayer:
        openPlayers(screen == Screen::NewPlayer);
        break;
    case Screen::FirstLesson:
        openLesson({}, {});
        break;
    case Screen::Viewer:
        show(viewerPage(), backStack_);
        break;
    case Screen::LatestReplay:
    case Screen::LatestReview:
        openLatestReplay(screen == Screen::LatestReview);
        break;
    }
}

void Navigator::open(LearnTab tab)
{
    const AssignmentRunner& runner = context_.assignmentRunner;
    const auto latest = runner.exerciseRunner().isActive() ? std::optional(runner.current().assignment) : std::nullopt;
    if (latest && tab == LearnTab::Glossary) {
        exercisePage().showTerms();
        return;
    }
    leaveGameFor([this, tab, latest] {
        show(learnPage());
        learnPage().open(tab, latest);
    });
}

void Navigator::open(Opponent opponent)
{
    setUpMatch(opponent, [this, opponent] {
        if (opponent == Opponent::Remote)
            context_.lobby.look();
    });
}

void Navigator::open(DialogKind dialog)
{
    context_.session.interrupt();
    context_.replayPlayer.setPlaying(false);
    dialogs_.open(dialog,
                  isAtHome() ? homePage().selectedTable() : Table::of(context_.session.engine().match().setup()));
}

/// Someone who comes from setting up a match goes back to that, also as another player.
void Navigator::openPlayers(bool isNew)
{
    if (playersPage_ != nullptr && currentPage() == playersPage_)
        return;
    const bool isFromMatch = matchPage_ != nullptr && currentPage() == matchPage_;
    const QList<Location> backStack = isFromMatch ? QList<Location>{matchPage_->opponent()} : QList<Location>();
    leaveGameFor([this, isNew, backStack] {
        show(playersPage(), backStack);
        playersPage().open(isNew);
    });
}

void Navigator::leaveGameFor(const std::function<void()>& next)
{
    confirmations_.beforeLeaving([this, next] {
        context_.session.leave();
        context_.progressStore.save();
        next();
    });
}

void Navigator::setUpMatch(Opponent opponent, const std::function<void()>& then)
{
    leaveGameFor([this, opponent, then] {
        show(matchPage());
        matchPage().open(opponent);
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

/// The remote player decides when the match begins, so the local player may be in a menu or a dialog by then.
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
    context_.preferences.change([table](Options& options) { options.chooseVariant(table.kind, table.variant); });
    start(context_.session.setupFor(table.kind));
}

void Navigator::start(const Setup& setup)
{
    const GameSlot slot = GameSlot::of(setup);
    const auto begin = [this, setup] {
        if (!exercises::dayOfRace(setup))
            context_.preferences.set(&Options::lastGame, setup.kind);
        show(playPage());
        context_.session.play(setup);
    };
    confirmations_.beforeNewGame(slot, begin, [this, slot] { continueGame(slot); });
}

void Navigator::continueGame(GameSlot slot)
{
    show(playPage());
    context_.session.continueGame(slot);
}

void Navigator::playAtOnce(GameKind kind)
{
    if (infoOf(kind).hasTwoSeats()) // The match may seat other players.
        context_.profiles.awaitRoster();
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
    const auto load = [this, time, begin] {
        const int computerLevel = context_.preferences.options().games[GameKind::Versus].variant;
        ReplayPlayer& player = context_.replayPlayer;
        player.loader().takeOver(player.replayCursor().replay(), time, computerLevel, this, begin);
    };
    const GameSlot slot = GameSlot::of(context_.replayPlayer.replayCursor().replay().setup, true);
    confirmations_.beforeNewGame(slot, load, [this, slot] { continueGame(slot); });
}

void Navigator::openLesson(assignments::Lesson lesson, const QList<Location>& backStack)
{
    leaveGameFor([this, lesson, backStack] {
        show(learnPage(), backStack);
        learnPage().open(LearnTab::Lessons);
        context_.assignmentRunner.begin(lesson);
    });
}

/// Back leads from an exercise to its tab of the Learn page, or to the viewer if a review suggested it.
void Navigator::showExercise()
{
    const bool isFromReview = backStack_.contains(Location(Screen::Viewer));
    exercisePage().setFromReview(isFromReview);
    show(exercisePage(),
         {isFromReview ? Location(Screen::Viewer) : ExerciseTexts::of(context_.assignmentRunner.current()).tab});
}

void Navigator::openFile(const QString& path)
{
    context_.session.interrupt();
    if (FileOpener::isRescueFile(path)) {
        leaveGameFor([this, path] {
            show(homePage());
            files_.restoreRescueFile(path, [this] { show(homePage()); });
        });
    } else {
        files_.readReplay(path, [this](ReplayCursor replayCursor) { showReplay(std::move(replayCursor)); });
    }
}

void Navigator::openLatestReplay(bool withReview)
{
    const Replay& replay = context_.session.engine().playthrough().replay();
    context_.replayPlayer.loader().prepare(replay, this, [this, withReview](ReplayCursor replayCursor) {
        showReplay(std::move(replayCursor));
        if (withReview)
            viewerPage().startReview();
    });
}

void Navigator::showReplay(ReplayCursor replayCursor)
{
    context_.session.interrupt(); // A game may have been resumed or begun while the replay was loading.
    const bool hasGame = context_.session.engine().state() != GameEngine::State::Idle;
    show(viewerPage(), hasGame ? QList<Location>{Screen::Game} : QList<Location>());
    viewerPage().open(std::move(replayCursor));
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

PlayersPage& Navigator::playersPage()
{
    if (playersPage_ == nullptr)
        playersPage_ = new PlayersPage(context_, &pages_);
    return *playersPage_;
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
    if (playPage_ == nullptr) {
        playPage_ = new PlayPage(context_, &pages_);
        connect(playPage_, &PlayPage::quitRequested, this, &Navigator::quit);
    }
    return *playPage_;
}

ViewerPage& Navigator::viewerPage()
{
    if (viewerPage_ == nullptr) {
        viewerPage_ = new ViewerPage(context_, &pages_);
        connect(viewerPage_, &ViewerPage::takeOverRequested, this, &Navigator::takeOver);
        connect(viewerPage_, &ViewerPage::lessonChosen, this,
                [this](const QString& id) { openLesson(assignments::Lesson::withId(id).value(), {Screen::Viewer}); });
        connect(viewerPage_, &ViewerPage::mistakesChosen, this, [this](const std::vector<coach::Mistake>& mistakes) {
            context_.quiz.begin(mistakes);
            show(quizPage(), backStack_ + QList<Location>{Screen::Viewer});
        });
    }
    return *viewerPage_;
}

LearnPage& Navigator::learnPage()
{
    if (learnPage_ == nullptr) {
        learnPage_ = new LearnPage(context_, &pages_);
        connect(learnPage_, &LearnPage::gameChosen, this, [this](const Setup& setup) { start(setup); });
        connect(learnPage_, &LearnPage::reminderChosen, this, [this](const QString& id) {
            if (context_.quiz.beginDue(id))
                show(quizPage(), {LearnTab::DueToday});
        });
    }
    return *learnPage_;
}

ExercisePage& Navigator::exercisePage()
{
    if (exercisePage_ == nullptr)
        exercisePage_ = new ExercisePage(context_, &pages_);
    return *exercisePage_;
}

QuizPage& Navigator::quizPage()
{
    if (quizPage_ == nullptr)
        quizPage_ = new QuizPage(context_, &pages_);
    return *quizPage_;
}

void Navigator::show(Page& page, QList<Location> backStack)
{
    backStack_ = std::move(backStack);
    context_.replayPlayer.loader().cancel(); // A replay that is still loading must not take the player away again.
    if (pages_.indexOf(&page) < 0) {
        pages_.addWidget(&page);
        connect(&page, &Page::locationRequested, this, &Navigator::go);
        connect(&page, &Page::backRequested, this, &Navigator::goBack);
        connect(&page, &Page::commandsChanged, this, &Navigator::commandsChanged);
        connect(&page, &Page::sceneryChanged, this, [this, &page](int level) {
            if (pages_.currentWidget() == &page)
                emit sceneryChanged(level);
        });
    }
    if (viewerPage_ != nullptr && &page != viewerPage_ && !backStack_.contains(Location(Screen::Viewer)))
        viewerPage_->release();
    pages_.setCurrentWidget(&page);
    if (&page != exercisePage_) // This also drops an exercise that is still being made.
        context_.assignmentRunner.stop();
    emit sceneryChanged(page.scenery());
    page.enter();
}

} // namespace fangkuai

#include "moc_Navigator.cpp"
