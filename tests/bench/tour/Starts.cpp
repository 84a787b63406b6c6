#include "bench/tour/Starts.h"

#include "data/content/OpenerBook.h"
#include "data/journey/Journey.h"
#include "support/Mistakes.h"
#include "window/journey/JourneyPage.h"
#include "window/learn/LearnPage.h"
#include "window/viewer/RoundsPage.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QClipboard>

namespace fangkuai::bench {
namespace {

using namespace std::chrono_literals;
using test::WindowDriver;

Navigator& navigatorOf(const WindowDriver& driver)
{
    return driver.window().navigator();
}

Start::Act goTo(Location location)
{
    return [location](const WindowDriver& driver, const Inputs&) { navigatorOf(driver).go(location); };
}

Start::Act openFile(const QString Inputs::* file)
{
    return [file](const WindowDriver& driver, const Inputs& inputs) { navigatorOf(driver).openFile(inputs.*file); };
}

Start::Act play(GameKind kind)
{
    return [kind](const WindowDriver& driver, const Inputs&) { navigatorOf(driver).games().playAtOnce(kind); };
}

Start::Act begin(const Assignment& assignment)
{
    return [assignment](const WindowDriver& driver, const Inputs&) {
        driver.context().assignmentRunner.begin(assignment);
    };
}

Start::Act tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    return [key, modifiers](const WindowDriver& driver, const Inputs&) {
        QTest::keyClick(driver.window().windowHandle(), key, modifiers);
    };
}

void continueGame(WindowDriver& driver, const Inputs& inputs)
{
    driver.continueWith(inputs.game);
}

void playFirstStage(WindowDriver& driver, const Inputs& /*inputs*/)
{
    navigatorOf(driver).go(JourneyTab::Scroll);
    emit driver.find<JourneyPage>()->stageChosen(driver.context().session.setupFor(journey().stages.front().setup({})));
    driver.waitForCountdown();
}

constexpr Millis timeForDrop = 50ms;

bool endsWithNextDrop(Match match)
{
    match.apply(Seat::First, KeyChange{KeyChange::Kind::Press, Action::Drop});
    match.advanceTo(match.now() + timeForDrop);
    return match.isOver();
}

void drop(WindowDriver& driver, const Inputs& /*inputs*/)
{
    driver.engine().press(Action::Drop);
    driver.engine().release(Action::Drop);
    driver.clock.jump(timeForDrop);
    driver.engine().OnDown();
}

/// Calls \a begin, and drops pieces until the next will end the game.
Start::Act almostLose(const Start::Act& begin)
{
    return [begin](WindowDriver& driver, const Inputs& inputs) {
        begin(driver, inputs);
        while (!endsWithNextDrop(driver.engine().match())) {
            if (driver.state() != GameEngine::State::Running)
                qFatal("the game that was to be lost is not running");
            drop(driver, inputs);
        }
    };
}

std::vector<Start> pages()
{
    return {
        {.name = "home", .open = goTo(Screen::Home), .prepare = goTo(Screen::Games), .triesMenus = true},
        {"games", goTo(Screen::Games)},
        {"players", goTo(Screen::Players)},
        {"journey", goTo(JourneyTab::Scroll)},
        {"match", goTo(Opponent::Computer)},
        {"custom", goTo(CustomTab::Game)},
        {"records", goTo(RecordsTab::HighScores)},
        {"settings", goTo(SettingsTab::Look)},
        {"learn", goTo(LearnTab::Lessons)},
        {"pasted opener", tap(Qt::Key_V, Qt::ControlModifier),
         [](const WindowDriver& driver, const Inputs&) {
             QApplication::clipboard()->setText(openerFumen());
             navigatorOf(driver).go(LearnTab::Openers);
         }},
    };
}

std::vector<Start> games()
{
    return {
        {"saved game",
         [](const WindowDriver& driver, const Inputs& inputs) {
             navigatorOf(driver).games().continueGame(GameSlot::of(inputs.game.match().setup()));
         },
         [](WindowDriver& driver, const Inputs& inputs) {
             driver.continueWith(inputs.game);
             navigatorOf(driver).go(Screen::Home);
         }},
        {.name = "game", .open = tap(Qt::Key_Space), .prepare = continueGame, .triesMenus = true},
        {"result", drop, almostLose(continueGame)},
        {"match result", drop, almostLose([](WindowDriver& driver, const Inputs&) { driver.play(GameKind::Versus); })},
        {"stage result", drop, almostLose(playFirstStage)},
        {"warm-up",
         [](const WindowDriver& driver, const Inputs&) {
             navigatorOf(driver).games().play({GameKind::Versus, Variant::twoPeople});
         }},
        {"practice", play(GameKind::Practice)},
        {"fumen", tap(Qt::Key_V, Qt::ControlModifier), play(GameKind::Practice)},
        {"odds", goTo(Screen::Odds),
         [](const WindowDriver& driver, const Inputs&) {
             navigatorOf(driver).games().playAtOnce(GameKind::Practice);
             driver.context().practiceMode.practice.load(
                 {.board = test::boardFrom({"XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"})});
         }},
    };
}

std::vector<Start> studies()
{
    return {
        {"replay", openFile(&Inputs::replayFile)},
        {"review", [](const WindowDriver& driver, const Inputs&) { driver.find<ViewerPage>()->startReview(); },
         openFile(&Inputs::replayFile)},
        {"rounds", openFile(&Inputs::matchFile)},
        {"round", tap(Qt::Key_Return), openFile(&Inputs::matchFile)},
        {"lesson", goTo(Screen::NextLesson)},
        {"puzzle", begin(assignments::Puzzles{exercises::PuzzleKind::PerfectClear, 3})},
        {"opener", begin(assignments::Opener{content::openerBook().pages.front().id()})},
        {"quiz", [](const WindowDriver& driver, const Inputs&) { emit driver.find<LearnPage>()->reminderChosen({}); },
         [](const WindowDriver& driver, const Inputs&) {
             const Reminder reminder{.problem = test::quadProblem(), .due = driver.clock.day};
             driver.context().progressStore.change(
                 [reminder](LearningProgress& learning) { learning.reminders.add(reminder); });
             navigatorOf(driver).go(LearnTab::Today);
         }},
    };
}

} // namespace

std::vector<Start> allStarts()
{
    std::vector<Start> starts = pages();
    std::ranges::move(games(), std::back_inserter(starts));
    std::ranges::move(studies(), std::back_inserter(starts));
    return starts;
}

} // namespace fangkuai::bench
