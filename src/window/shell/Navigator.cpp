#include "window/shell/Navigator.h"

#include "data/storage/Profiles.h"
#include "platform/net/Lobby.h"
#include "play/practice/PracticeMode.h"
#include "play/replays/ImportReview.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "play/training/Quiz.h"
#include "window/custom/CustomPage.h"
#include "window/home/GamesPage.h"
#include "window/home/HomePage.h"
#include "window/home/PlayersPage.h"
#include "window/journey/JourneyPage.h"
#include "window/kit/Prompts.h"
#include "window/learn/ExercisePage.h"
#include "window/learn/ExerciseTexts.h"
#include "window/learn/LearnPage.h"
#include "window/learn/QuizPage.h"
#include "window/match/MatchPage.h"
#include "window/match/NetworkPanel.h"
#include "window/play/PlayPage.h"
#include "window/play/WarmUpPage.h"
#include "window/practice/OddsPage.h"
#include "window/records/RecordsPage.h"
#include "window/settings/SettingsPage.h"
#include "window/viewer/RoundsPage.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QStackedWidget>

namespace fangkuai {

template <class P>
P* Navigator::existing() const
{
    return pages_.findChild<P*>({}, Qt::FindDirectChildrenOnly);
}

template <class P>
P& Navigator::page()
{
    P* found = existing<P>();
    if (found == nullptr) {
        found = new P(context_, &pages_);
        wire(*found);
    }
    return *found;
}

template <class P>
bool Navigator::isOnTop() const
{
    return qobject_cast<P*>(currentPage()) != nullptr;
}

Navigator::Navigator(const Context& context, QStackedWidget& pages)
    : context_(context),
      pages_(pages),
      files_(context, pages),
      confirmations_(context.session, pages),
      games_(context, pages),
      stack_(pages)
{
    connect(&stack_, &PageStack::locationRequested, this, &Navigator::go);
    connect(&stack_, &PageStack::shown, this, &Navigator::releaseUnusedPages);
    connect(&stack_, &PageStack::shown, this, &Navigator::pageChanged);
    connect(&stack_, &PageStack::commandsChanged, this, &Navigator::commandsChanged);
    connect(&stack_, &PageStack::sceneryChanged, this, &Navigator::sceneryChanged);
    connect(&games_, &GameStarter::boardNeeded, this, [this] { stack_.show(page<PlayPage>()); });
    connect(&games_, &GameStarter::boardNeededOverViewer, this, [this] { stack_.push(page<PlayPage>()); });
    connect(&games_, &GameStarter::warmUpNeeded, this, [this](const Setup& match) {
        page<WarmUpPage>().open(match);
        const Location chooser = match.seating.isShared() ? Opponent::Friend : Opponent::Computer;
        stack_.show(page<WarmUpPage>(), {match.isTogether() ? JourneyTab::Scroll : chooser});
    });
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
    if (const auto* players = existing<PlayersPage>(); players != nullptr && players->isAddingPlayer())
        return Screen::NewPlayer;
    const auto* before = stack_.trail().isEmpty() ? nullptr : std::get_if<Location>(&stack_.trail().last());
    return before != nullptr ? *before : Screen::Home;
}

bool Navigator::isAtHome() const
{
    return isOnTop<HomePage>();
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
            leaveGameFor([this] { stack_.show(page<HomePage>()); });
        break;
    case Screen::Games:
        leaveGameFor([this] { stack_.show(page<GamesPage>()); });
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
    case Screen::Odds:
        if (isOnTop<PlayPage>() && context_.session.offersEdits()) {
            interrupt();
            context_.practiceMode.study.open();
            stack_.push(page<OddsPage>());
            page<OddsPage>().open(screen);
        }
        break;
    case Screen::Rounds:
        break;
    }
}

void Navigator::open(JourneyTab tab)
{
    leaveGameFor([this, tab] {
        auto arrival = JourneyPage::Arrival::Afresh;
        if (isOnTop<PlayPage>() && context_.session.isStage())
            arrival = JourneyPage::Arrival::AfterGame;
        else if (isOnTop<ExercisePage>() && context_.assignmentRunner.current().stopsAt)
            arrival = JourneyPage::Arrival::AfterLesson;
        else if (isOnTop<JourneyPage>() || isOnTop<WarmUpPage>())
            arrival = JourneyPage::Arrival::Returning;
        page<JourneyPage>().open(tab, arrival);
        stack_.show(page<JourneyPage>());
    });
}

void Navigator::open(LearnTab tab)
{
    const AssignmentRunner& runner = context_.assignmentRunner;
    const auto latest = runner.exerciseRunner().isActive() ? std::optional(runner.current().assignment) : std::nullopt;
    if (tab == LearnTab::Glossary && isOnTop<ExercisePage>()) {
        page<ExercisePage>().showTerms();
        return;
    }
    leaveGameFor([this, tab, latest] {
        stack_.show(page<LearnPage>());
        page<LearnPage>().open(tab, latest);
    });
}

void Navigator::open(Opponent opponent)
{
    setUpMatch(opponent, [this, opponent] {
        if (opponent == Opponent::Remote)
            context_.lobby.look();
    });
}

/// Back leads to the Practice board if the player came from there, and otherwise to the games.
void Navigator::open(CustomTab tab)
{
    if (!isOnTop<CustomPage>() && isOnTop<PlayPage>() && context_.session.offersEdits()) {
        interrupt();
        stack_.push(page<CustomPage>());
    } else if (!isOnTop<CustomPage>()) {
        leaveGameFor([this, tab] {
            stack_.show(page<CustomPage>(), {Location(Screen::Games)});
            page<CustomPage>().open(tab);
        });
        return;
    }
    page<CustomPage>().open(tab);
}

void Navigator::open(RecordsTab tab)
{
    if (!isOnTop<RecordsPage>())
        page<RecordsPage>().setSubject(tableAtHand(), latestGameId_);
    visit(page<RecordsPage>(), tab);
}

void Navigator::open(SettingsTab tab)
{
    visit(page<SettingsPage>(), tab);
}

/// The records and the settings take each other's place, so that one Back always leaves them.
void Navigator::visit(PanelPage& visited, const Location& tab)
{
    interrupt();
    if (isOnTop<RecordsPage>() || isOnTop<SettingsPage>())
        stack_.show(visited, stack_.trail());
    else
        stack_.push(visited);
    visited.open(tab);
    emit pageChanged();
}

void Navigator::interrupt()
{
    context_.session.interrupt();
    context_.replayPlayer.setPlaying(false);
}

Table Navigator::tableAtHand() const
{
    if (const std::optional<Table> table =
            stack_.isInUse(existing<GamesPage>()) ? existing<GamesPage>()->selectedTable() : std::nullopt)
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
    if (isOnTop<PlayersPage>())
        return;
    const PageStack::Trail trail =
        isOnTop<MatchPage>() ? PageStack::Trail{page<MatchPage>().currentTab()} : PageStack::Trail();
    leaveGameFor([this, isNew, trail] {
        stack_.show(page<PlayersPage>(), trail);
        page<PlayersPage>().open(isNew);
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
        stack_.show(page<MatchPage>());
        page<MatchPage>().open(opponent);
        then();
    });
}

void Navigator::host(std::optional<net::Port> port)
{
    setUpMatch(Opponent::Remote, [this, port] { page<MatchPage>().network().host(port); });
}

void Navigator::join(const net::Destination& destination)
{
    setUpMatch(Opponent::Remote, [this, destination] { page<MatchPage>().network().join(destination); });
}

/// The remote player decides when the match begins, so the local player may be busy with something else by then.
void Navigator::showRemoteMatch()
{
    const bool wasBusy = isCovered(pages_) || isOnTop<PanelPage>();
    stack_.show(page<PlayPage>());
    QApplication::alert(pages_.window());
    if (wasBusy)
        QMetaObject::invokeMethod(this, [this] { context_.session.interrupt(); }, Qt::QueuedConnection);
}

void Navigator::openLesson(assignments::Lesson lesson, const PageStack::Trail& trail)
{
    leaveGameFor([this, lesson, trail] {
        stack_.show(page<LearnPage>(), trail);
        page<LearnPage>().open(LearnTab::Lessons);
        context_.assignmentRunner.begin(lesson);
    });
}

/// Back leads from an exercise to its tab of the Learn page, or to the review or the Insights that suggested it.
void Navigator::showExercise()
{
    const AssignmentRunner::CurrentExercise& current = context_.assignmentRunner.current();
    if (std::holds_alternative<assignments::Lesson>(current.assignment))
        context_.preferences.set(&Options::lastActivity, current.stopsAt ? Activity::Journey : Activity::BeganLesson);
    // The next puzzle may be ready only when the player has turned to Settings. It then waits for them.
    if (stack_.isInUse(existing<ExercisePage>()) && !isOnTop<ExercisePage>())
        return;
    const auto showFrom = [this](ExercisePage::Origin origin, PageStack::Stop stop) {
        page<ExercisePage>().setOrigin(origin);
        stack_.show(page<ExercisePage>(), {stop});
    };
    if (auto* viewer = existing<ViewerPage>(); stack_.isInUse(viewer))
        showFrom(ExercisePage::Origin::Review, viewer);
    else if (auto* records = existing<RecordsPage>(); stack_.isInUse(records))
        showFrom(ExercisePage::Origin::Insights, records);
    else
        showFrom(ExercisePage::Origin::Shelf, ExerciseTexts::of(current).tab);
}

void Navigator::openFile(const QString& path)
{
    context_.session.interrupt();
    if (FileOpener::isRescueFile(path)) {
        leaveGameFor([this, path] {
            stack_.show(page<HomePage>());
            files_.restoreRescueFile(path, [this] { stack_.show(page<HomePage>()); });
        });
    } else if (FileOpener::isCustomGame(path)) {
        files_.readCustomGame(path, [this](const NamedGame& named) {
            leaveGameFor([this, named] {
                stack_.show(page<CustomPage>(), {Location(Screen::Games)});
                page<CustomPage>().offer(named);
            });
        });
    } else {
        files_.readGames(
            path, [this](ReplayCursor replayCursor) { showReplay(std::move(replayCursor)); },
            [this](const SharedImport& file) { showImport(file); });
    }
}

void Navigator::openLatestReplay(bool withReview)
{
    const Replay& replay = context_.session.engine().playthrough().replay();
    context_.replayPlayer.loader().prepare(replay, this, [this, withReview](ReplayCursor replayCursor) {
        showReplay(std::move(replayCursor));
        if (withReview)
            page<ViewerPage>().startReview();
    });
}

void Navigator::showReplay(ReplayCursor replayCursor)
{
    showOpened(page<ViewerPage>());
    page<ViewerPage>().open(std::move(replayCursor));
}

void Navigator::showImport(const SharedImport& file)
{
    context_.importReview.noteFile(file);
    if (file->isMatch) {
        showOpened(page<RoundsPage>());
        page<RoundsPage>().setFile(file);
    } else {
        showOpened(page<ViewerPage>());
        page<ViewerPage>().open(TranscriptCursor(file, 0, 0), true);
    }
}

void Navigator::showOpened(Page& opened)
{
    context_.session.interrupt(); // A game may have been resumed or begun while the file was loading.
    PageStack::Trail trail;
    if (auto* records = existing<RecordsPage>(); stack_.isInUse(records))
        trail = stack_.trail().mid(0, stack_.trail().indexOf(PageStack::Stop(records))) << records;
    else if (context_.session.engine().state() != GameEngine::State::Idle)
        trail = {&page<PlayPage>()};
    stack_.show(opened, trail);
}

void Navigator::wire(HomePage& home)
{
    connect(&home, &HomePage::playChosen, &games_, &GameStarter::play);
    connect(&home, &HomePage::continueChosen, &games_, &GameStarter::continueGame);
}

void Navigator::wire(GamesPage& games)
{
    connect(&games, &GamesPage::playChosen, &games_, &GameStarter::play);
    connect(&games, &GamesPage::watchChosen, &games_, &GameStarter::watch);
}

void Navigator::wire(MatchPage& match)
{
    connect(&match, &MatchPage::playChosen, &games_, &GameStarter::play);
}

void Navigator::wire(CustomPage& custom)
{
    connect(&custom, &CustomPage::playChosen, &games_, &GameStarter::play);
    connect(&custom, &CustomPage::practiceChosen, &games_, &GameStarter::practise);
}

void Navigator::wire(PlayPage& game)
{
    connect(&game, &PlayPage::quitRequested, this, &Navigator::quit);
    connect(&game, &PlayPage::fumenReviewRequested, this, [this] {
        const std::span<const FumenPage> pages = context_.practiceMode.pager.pages();
        context_.replayPlayer.loader().read({pages.begin(), pages.end()}, this, [this](const SharedImport& file) {
            showImport(file);
            page<ViewerPage>().startReview();
        });
    });
}

void Navigator::wire(WarmUpPage& warmUp)
{
    connect(&warmUp, &WarmUpPage::finished, &games_, &GameStarter::launch);
}

void Navigator::wire(RoundsPage& rounds)
{
    connect(&rounds, &RoundsPage::roundChosen, this, [this](const TranscriptCursor& cursor, bool plays) {
        stack_.push(page<ViewerPage>());
        page<ViewerPage>().open(cursor, plays);
    });
}

void Navigator::wire(ViewerPage& viewer)
{
    connect(&viewer, &ViewerPage::takeOverRequested, &games_, &GameStarter::takeOver);
    connect(&viewer, &ViewerPage::lessonChosen, this,
            [this, &viewer](const QString& id) { openLesson(assignments::Lesson::withId(id).value(), {&viewer}); });
    connect(&viewer, &ViewerPage::mistakesChosen, this,
            [this](const std::vector<coach::Mistake>& mistakes, bool areOwn) {
                context_.quiz.begin(mistakes, areOwn);
                stack_.push(page<QuizPage>());
            });
}

void Navigator::wire(JourneyPage& journey)
{
    connect(&journey, &JourneyPage::stageChosen, &games_, &GameStarter::start);
    connect(&journey, &JourneyPage::continueChosen, &games_, &GameStarter::continueGame);
}

void Navigator::wire(LearnPage& learn)
{
    connect(&learn, &LearnPage::gameChosen, &games_, &GameStarter::start);
    connect(&learn, &LearnPage::reminderChosen, this, [this](const QString& id) {
        if (context_.quiz.beginDue(id))
            stack_.show(page<QuizPage>(), {Location(LearnTab::Today)});
    });
}

void Navigator::wire(RecordsPage& records)
{
    connect(&records, &RecordsPage::playChosen, &games_, &GameStarter::play);
    connect(&records, &RecordsPage::replayChosen, this, &Navigator::openFile);
    connect(&records, &RecordsPage::positionsChosen, this, [this, &records](std::optional<coach::Reason> reason) {
        leaveGameFor([this, &records, reason] {
            if (context_.quiz.beginAbout(reason))
                stack_.show(page<QuizPage>(), {&records});
        });
    });
    connect(&records, &RecordsPage::drillChosen, this, [this, &records](const Assignment& drill) {
        leaveGameFor([this, &records, drill] {
            stack_.show(records);
            context_.assignmentRunner.begin(drill);
        });
    });
}

void Navigator::releaseUnusedPages()
{
    context_.replayPlayer.loader().cancel(); // A replay that is still loading must not take the player away again.
    if (auto* viewer = existing<ViewerPage>(); viewer != nullptr && !stack_.isInUse(viewer))
        viewer->release();
    if (auto* rounds = existing<RoundsPage>(); rounds != nullptr && !stack_.isInUse(rounds))
        rounds->forget();
    if (isOnTop<PlayPage>())
        page<PlayPage>().setFromReplay(stack_.isInUse(existing<ViewerPage>()));
    for (PanelPage* visited : pages_.findChildren<PanelPage*>(Qt::FindDirectChildrenOnly)) {
        if (!stack_.isInUse(visited))
            visited->release();
    }
    if (!stack_.isInUse(existing<ExercisePage>())) // This also drops an exercise that is still being made.
        context_.assignmentRunner.stop();
    if (existing<QuizPage>() != nullptr && !stack_.isInUse(existing<QuizPage>()))
        context_.quiz.stop();
    if (!stack_.isInUse(existing<OddsPage>()))
        context_.practiceMode.study.stop();
    if (existing<MatchPage>() != nullptr && !stack_.isInUse(existing<MatchPage>()))
        context_.lobby.close();
}

} // namespace fangkuai

#include "moc_Navigator.cpp"
