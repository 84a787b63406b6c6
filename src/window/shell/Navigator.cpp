#include "window/shell/Navigator.h"

#include "ai/exercises/Daily.h"
#include "data/storage/Profiles.h"
#include "platform/net/Lobby.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "play/training/Quiz.h"
#include "window/home/GamesPage.h"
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
#include "window/records/RecordsPage.h"
#include "window/settings/SettingsPage.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QStackedWidget>

namespace fangkuai {

Navigator::Navigator(const Context& context, QStackedWidget& pages)
    : context_(context), pages_(pages), files_(context, pages), confirmations_(context.session, pages), stack_(pages)
{
    connect(&stack_, &PageStack::locationRequested, this, &Navigator::go);
    connect(&stack_, &PageStack::shown, this, &Navigator::releaseUnusedPages);
    connect(&stack_, &PageStack::shown, this, &Navigator::pageChanged);
    connect(&stack_, &PageStack::commandsChanged, this, &Navigator::commandsChanged);
    connect(&stack_, &PageStack::sceneryChanged, this, &Navigator::sceneryChanged);
    connect(&context.session, &Session::finished, this, [this](const Result& result) { latestGameId_ = result.id; });
    connect(&context.session, &Session::remoteMatchAboutToStart, this, &Navigator::showRemoteMatch);
    connect(&context.assignmentRunner, &AssignmentRunner::began, this, &Navigator::showExercise);
    connect(&context.replayPlayer.loader(), &ReplayLoader::busyChanged, this, [&pages](bool busy) {
        if (busy)
            pages.setCursor(Qt::BusyCursor);
        else
            pages.unsetCursor();
    });
}

Location Navigator::locationForNextPlayer() const
{
    if (playersPage_ != nullptr && playersPage_->isAddingPlayer())
        return Screen::NewPlayer;
    const auto* before = stack_.trail().isEmpty() ? nullptr : std::get_if<Location>(&stack_.trail().last());
    return before != nullptr ? *before : Screen::Home;
}

bool Navigator::isAtHome() const
{
    return homePage_ != nullptr && currentPage() == homePage_;
}

void Navigator::go(Location location)
{
    std::visit([this](auto each) { open(each); }, location);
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
            leaveGameFor([this] { stack_.show(homePage()); });
        break;
    case Screen::Games:
        leaveGameFor([this] { stack_.show(gamesPage()); });
        break;
    case Screen::Players:
    case Screen::NewPlayer:
        openPlayers(screen == Screen::NewPlayer);
        break;
    case Screen::NextLesson:
        openLesson(assignments::Lesson::suggestedBy(context_.progressStore.learning()), {});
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
    if (tab == LearnTab::Glossary && exercisePage_ != nullptr && currentPage() == exercisePage_) {
        exercisePage().showTerms();
        return;
    }
    leaveGameFor([this, tab, latest] {
        stack_.show(learnPage());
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

void Navigator::open(RecordsTab tab)
{
    if (currentPage() != &recordsPage())
        recordsPage().setSubject(tableAtHand(), latestGameId_);
    visit(recordsPage(), tab);
}

void Navigator::open(SettingsTab tab)
{
    visit(settingsPage(), tab);
}

/// The records and the settings take each other's place, so that one Back always leaves them.
void Navigator::visit(PanelPage& page, const Location& tab)
{
    interrupt();
    if (isVisiting())
        stack_.show(page, stack_.trail());
    else
        stack_.push(page);
    page.open(tab);
    emit pageChanged();
}

bool Navigator::isVisiting() const
{
    return qobject_cast<PanelPage*>(currentPage()) != nullptr;
}

void Navigator::interrupt()
{
    context_.session.interrupt();
    context_.replayPlayer.setPlaying(false);
}

Table Navigator::tableAtHand() const
{
    if (const std::optional<Table> table = stack_.isInUse(gamesPage_) ? gamesPage_->selectedTable() : std::nullopt)
        return *table;
    const GameEngine& engine = context_.session.engine();
    const Options& options = context_.preferences.options();
    const GameKind usual = options.pinnedGame.value_or(options.lastGame);
    return engine.state() != GameEngine::State::Idle ? Table::of(engine.match().setup())
                                                     : Table{usual, options.games[usual].variant};
}

/// Someone who comes from setting up a match goes back to that, also as another player.
void Navigator::openPlayers(bool isNew)
{
    if (playersPage_ != nullptr && currentPage() == playersPage_)
        return;
    const bool isFromMatch = matchPage_ != nullptr && currentPage() == matchPage_;
    const PageStack::Trail trail = isFromMatch ? PageStack::Trail{matchPage_->currentTab()} : PageStack::Trail();
    leaveGameFor([this, isNew, trail] {
        stack_.show(playersPage(), trail);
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
        stack_.show(matchPage());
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

/// The remote player decides when the match begins, so the local player may be busy with something else by then.
void Navigator::showRemoteMatch()
{
    const bool wasBusy = isCovered() || isVisiting();
    stack_.show(playPage());
    QApplication::alert(pages_.window());
    if (wasBusy)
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
        stack_.show(playPage());
        context_.session.play(setup);
    };
    confirmations_.beforeNewGame(slot, begin, [this, slot] { continueGame(slot); });
}

void Navigator::continueGame(GameSlot slot)
{
    if (slot == GameSlot{slot.kind})
        context_.preferences.set(&Options::lastGame, slot.kind);
    stack_.show(playPage());
    context_.session.continueGame(slot);
}

void Navigator::playAtOnce(GameKind kind)
{
    if (infoOf(kind).hasTwoSeats()) // The match may seat other players.
        context_.profiles.awaitRoster();
    context_.preferences.set(&Options::lastGame, kind);
    stack_.show(playPage());
    context_.session.playAtLaunch(kind);
}

void Navigator::watch(GameKind kind)
{
    confirmations_.beforeLeaving([this, kind] {
        stack_.show(playPage());
        context_.session.watch(kind);
    });
}

void Navigator::takeOver(Millis time)
{
    const auto begin = [this](Playthrough taken) {
        stack_.show(playPage());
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

void Navigator::openLesson(assignments::Lesson lesson, const PageStack::Trail& trail)
{
    leaveGameFor([this, lesson, trail] {
        stack_.show(learnPage(), trail);
        learnPage().open(LearnTab::Lessons);
        context_.assignmentRunner.begin(lesson);
    });
}

/// Back leads from an exercise to its tab of the Learn page, or to the viewer if a review suggested it.
void Navigator::showExercise()
{
    if (std::holds_alternative<assignments::Lesson>(context_.assignmentRunner.current().assignment))
        context_.preferences.set(&Options::lastActivity, Activity::BeganLesson);
    // The next puzzle may be ready only when the player has turned to Settings. It then waits for them.
    if (stack_.isInUse(exercisePage_) && currentPage() != exercisePage_)
        return;
    const bool isFromReview = stack_.isInUse(viewerPage_);
    exercisePage().setFromReview(isFromReview);
    const Location tab = ExerciseTexts::of(context_.assignmentRunner.current()).tab;
    stack_.show(exercisePage(), {isFromReview ? PageStack::Stop(viewerPage_) : tab});
}

void Navigator::openFile(const QString& path)
{
    context_.session.interrupt();
    if (FileOpener::isRescueFile(path)) {
        leaveGameFor([this, path] {
            stack_.show(homePage());
            files_.restoreRescueFile(path, [this] { stack_.show(homePage()); });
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
    if (stack_.isInUse(recordsPage_))
        stack_.push(viewerPage());
    else if (context_.session.engine().state() != GameEngine::State::Idle)
        stack_.show(viewerPage(), {&playPage()});
    else
        stack_.show(viewerPage());
    viewerPage().open(std::move(replayCursor));
}

HomePage& Navigator::homePage()
{
    if (homePage_ == nullptr) {
        homePage_ = new HomePage(context_, &pages_);
        connect(homePage_, &HomePage::playChosen, this, &Navigator::play);
        connect(homePage_, &HomePage::continueChosen, this, &Navigator::continueGame);
    }
    return *homePage_;
}

GamesPage& Navigator::gamesPage()
{
    if (gamesPage_ == nullptr) {
        gamesPage_ = new GamesPage(context_, &pages_);
        connect(gamesPage_, &GamesPage::playChosen, this, &Navigator::play);
        connect(gamesPage_, &GamesPage::watchChosen, this, &Navigator::watch);
    }
    return *gamesPage_;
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
                [this](const QString& id) { openLesson(assignments::Lesson::withId(id).value(), {viewerPage_}); });
        connect(viewerPage_, &ViewerPage::mistakesChosen, this, [this](const std::vector<coach::Mistake>& mistakes) {
            context_.quiz.begin(mistakes);
            stack_.push(quizPage());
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
                stack_.show(quizPage(), {Location(LearnTab::Today)});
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

RecordsPage& Navigator::recordsPage()
{
    if (recordsPage_ == nullptr) {
        recordsPage_ = new RecordsPage(context_, &pages_);
        connect(recordsPage_, &RecordsPage::playChosen, this, &Navigator::play);
        connect(recordsPage_, &RecordsPage::replayChosen, this, &Navigator::openFile);
    }
    return *recordsPage_;
}

SettingsPage& Navigator::settingsPage()
{
    if (settingsPage_ == nullptr)
        settingsPage_ = new SettingsPage(context_, &pages_);
    return *settingsPage_;
}

void Navigator::releaseUnusedPages()
{
    context_.replayPlayer.loader().cancel(); // A replay that is still loading must not take the player away again.
    if (viewerPage_ != nullptr && !stack_.isInUse(viewerPage_))
        viewerPage_->release();
    for (PanelPage* page : std::initializer_list<PanelPage*>{recordsPage_, settingsPage_}) {
        if (page != nullptr && !stack_.isInUse(page))
            page->release();
    }
    if (!stack_.isInUse(exercisePage_)) // This also drops an exercise that is still being made.
        context_.assignmentRunner.stop();
    if (quizPage_ != nullptr && !stack_.isInUse(quizPage_))
        context_.quiz.stop();
    if (matchPage_ != nullptr && !stack_.isInUse(matchPage_))
        context_.lobby.close();
}

} // namespace fangkuai

#include "moc_Navigator.cpp"
