#include "data/content/Glossary.h"
#include "data/formats/Fumen.h"
#include "game/core/Notation.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/home/HomePage.h"
#include "window/kit/KeyCap.h"
#include "window/kit/PetalShower.h"
#include "window/learn/ExercisePage.h"
#include "window/learn/LearnPage.h"
#include "window/text/LearnTexts.h"
#include "window/text/TacticTexts.h"

#ifdef FANGKUAI_VIRTUAL_PAD
#include "support/VirtualPad.h"
#endif

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

ExerciseRunner& exerciseRunnerOf(const WindowDriver& driver)
{
    return driver.context().assignmentRunner.exerciseRunner();
}

void letTimePass(WindowDriver& driver, Millis time)
{
    driver.clock.run(*exerciseRunnerOf(driver).findChild<GameEngine*>(), time);
}

void awaitExercise(WindowDriver& driver, const std::function<void()>& choose)
{
    QSignalSpy began(&driver.context().assignmentRunner, &AssignmentRunner::began);
    choose();
    QTRY_COMPARE_WITH_TIMEOUT(began.size(), 1, patience);
    driver.wait(0ms);
    QVERIFY(driver.find<ExercisePage>());
}

void pressEnter()
{
    WindowDriver::tap(Qt::Key_Return);
}

void solveWith(WindowDriver& driver, const std::function<void(Action)>& tap)
{
    const ExerciseRunner& exerciseRunner = exerciseRunnerOf(driver);
    while (exerciseRunner.state() == ExerciseRunner::State::Playing) {
        const Game game = exerciseRunner.engine().match().game();
        for (const Action action : tapsOf(game, routeTo(game, exerciseRunner.nextPlacement().value()).value()))
            tap(action);
        letTimePass(driver, ExercisePage::timeToNotice);
    }
    QCOMPARE(exerciseRunner.state(), ExerciseRunner::State::Solved);
}

void solveByKeys(WindowDriver& driver)
{
    solveWith(driver, [](Action action) { WindowDriver::tap(action); });
}

QPoint placeOf(const WindowDriver& driver, Point cell)
{
    return driver.board().mapTo(&driver.window(), driver.board().cellRect(cell).center());
}

QList<QRect> placesOfCaps(const WindowDriver& driver)
{
    QList<QRect> places;
    for (const KeyCap* cap : driver.window().findChildren<KeyCap*>())
        places.append({cap->mapTo(&driver.window(), QPoint()), cap->size()});
    return places;
}

int strongestMark(const Scene& scene)
{
    int strongest = 0;
    for (const auto& row : scene.tiles) {
        for (const Tile tile : row)
            strongest = std::max<int>(strongest, tile.mark.strength);
    }
    return strongest;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void whoeverBeginsWithClassicIsOfferedTheFirstLessonUntilTheyTakeItOrHavePlayedAFewGames()
    {
        WindowDriver driver;
        const auto loseClassic = [&] {
            driver.click("Play Classic ›");
            driver.topOut();
            driver.relaunch();
        };
        loseClassic();
        for (int game = 1; game < Options::firstGames; ++game) {
            QVERIFY(driver.words().contains("New here?"));
            pressEnter();
            QCOMPARE(driver.scene().title, "Classic");
            driver.topOut();
            driver.relaunch();
        }
        QVERIFY(!driver.words().contains("New here?"));

        QVERIFY(!driver.context().profiles.add("Bo"));
        driver.wait(0ms);
        loseClassic();
        awaitExercise(driver, [&] { driver.click("New here? Try the first lesson ›"); });
        driver.relaunch();
        QVERIFY(!driver.words().contains("New here?"));
        QCOMPARE(focusedText(), "Play Classic");
    }

    void aLessonWaitsWhileThePlayerIsInSettings()
    {
        WindowDriver driver;
        driver.trigger("lessonsAction");
        awaitExercise(driver, pressEnter);
        WindowDriver::tap(Qt::Key_Left);
        const Scene before = driver.scene();
        driver.trigger("settingsAction");
        driver.trigger("highScoresAction");
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.scene().tiles == before.tiles);
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<LearnPage>());
    }

    void theFirstChapterCanBeDoneByMouseAlone()
    {
        WindowDriver driver;
        awaitExercise(driver, [&] { driver.clickThrough({"Learn", "Fill the row"}); });
        QCOMPARE(driver.scene().title, "Lesson 1.1");
        for (const content::Lesson& lesson : content::chapters().front().lessons) {
            QVERIFY(driver.words().contains(lesson.text.shown()));
            solveWith(driver, [&](Action action) {
                const QList caps = driver.window().findChildren<KeyCap*>();
                KeyCap* cap = *std::ranges::find(caps, action, &KeyCap::action);
                QVERIFY2(cap->isVisible(), qPrintable(lesson.id));
                QTest::mouseClick(cap, Qt::LeftButton);
            });
            QCOMPARE(driver.find("stars")->accessibleName(), "3 of 3 stars");
            const bool isLast = &lesson == &content::chapters().front().lessons.back();
            QCOMPARE(driver.words().contains("You have finished chapter 1!\n21 of its 21 stars"), isLast);
            QCOMPARE(driver.find<PetalShower>() != nullptr, isLast);
            awaitExercise(driver, [&] { driver.click(isLast ? "Next chapter" : "Next lesson"); });
        }
        driver.relaunch();
        QCOMPARE(focusedText(), "Next lesson");
        driver.click("Learn");
        QCOMPARE(focusedText(), content::chapters()[1].lessons.front().title.shown());
    }

    void aClickOnTheOutlinePlacesThePieceAndTheCapsStayPut()
    {
        WindowDriver driver;
        awaitExercise(driver, [&] { driver.clickThrough({"Learn", "Fill the row"}); });
        const ExerciseRunner& runner = exerciseRunnerOf(driver);
        const QList<QRect> places = placesOfCaps(driver);
        while (!runner.attempt().openOutlines().empty()) {
            QCOMPARE(placesOfCaps(driver), places);
            while (runner.state() == ExerciseRunner::State::Playing)
                driver.clickAt(placeOf(driver, modernRules().cells(runner.nextPlacement().value().piece).front()));
            QCOMPARE(runner.state(), ExerciseRunner::State::Solved);
            awaitExercise(driver, [&] { driver.click("Next lesson"); });
        }
        QCOMPARE_GE(driver.context().progressStore.learning().stars.size(), 5);
    }

    void theRightButtonTurnsAndADoubleClickPlacesOnePiece()
    {
        WindowDriver driver;
        driver.trigger("lessonsAction");
        awaitExercise(driver,
                      [&] { driver.context().assignmentRunner.begin(*assignments::Lesson::withId("stay-low")); });
        const Game& game = exerciseRunnerOf(driver).game();
        const QPoint high = placeOf(driver, {0, 15});
        driver.clickAt(high, QEvent::MouseButtonPress, Qt::RightButton);
        QCOMPARE(game.piece()->rotation, 1);
        driver.clickAt(driver.board().mapTo(&driver.window(), driver.board().holdArea().center()));
        QVERIFY(game.heldPiece());
        driver.clickAt(high);
        driver.clickAt(high, QEvent::MouseButtonDblClick);
        QCOMPARE(game.tally().pieces, 1);
        QVERIFY(game.handling() == driver.options().handling);
    }

    void aDoubleClickOnNextLessonSkipsNothing()
    {
        WindowDriver driver;
        awaitExercise(driver, [&] { driver.clickThrough({"Learn", "Fill the row"}); });
        solveByKeys(driver);
        const QPoint next = driver.find("next")->mapTo(&driver.window(), driver.find("next")->rect().center());
        awaitExercise(driver, [&] { driver.clickAt(next); });
        QSignalSpy skipped(driver.find<QAbstractButton>("next"), &QAbstractButton::clicked);
        driver.clickAt(next, QEvent::MouseButtonDblClick);
        QCOMPARE(skipped.size(), 0);
        awaitExercise(driver, [&] { driver.clickAt(next); });
        driver.clickAt(next, QEvent::MouseButtonDblClick);
        QCOMPARE(skipped.size(), 1);
    }

    void theCapsFoldAwayForKeysAndComeBackForANewKeyAHintOrTheMouse()
    {
        WindowDriver driver;
        driver.trigger("lessonsAction");
        const auto begin = [&](const char* id) {
            awaitExercise(driver, [&] { driver.context().assignmentRunner.begin(*assignments::Lesson::withId(id)); });
        };
        begin("no-holes");
        QVERIFY(driver.find<KeyCap>());
        WindowDriver::tap(Qt::Key_Left);
        QVERIFY(!driver.find<KeyCap>());
        for (int hint = 0; hint < 3; ++hint)
            WindowDriver::tap(Qt::Key_H);
        QVERIFY(driver.find<KeyCap>());
        begin("hold-it");
        QVERIFY(driver.find<KeyCap>());
        begin("no-holes");
        QVERIFY(!driver.find<KeyCap>());
        driver.clickAt(placeOf(driver, {0, 15}), QEvent::MouseButtonPress, Qt::RightButton);
        QVERIFY(driver.find<KeyCap>());

        WindowDriver::tap(Qt::Key_Left);
        driver.click("Show the keys");
        WindowDriver::tap(Qt::Key_Left);
        QVERIFY(driver.find<KeyCap>());
    }

    void aChapterWithSkippedLessonsIsNotFinished()
    {
        WindowDriver driver;
        driver.trigger("lessonsAction");
        awaitExercise(driver, [&] { driver.context().assignmentRunner.begin(assignments::Lesson{0, 6}); });
        while (exerciseRunnerOf(driver).state() == ExerciseRunner::State::Playing)
            WindowDriver::tap(Qt::Key_Space);
        letTimePass(driver, ExercisePage::timeToNotice);
        driver.clickAt(placeOf(driver, {4, 15}));
        QCOMPARE(exerciseRunnerOf(driver).state(), ExerciseRunner::State::Playing);
        solveByKeys(driver);
        QVERIFY(driver.words().contains("This chapter still has 6 lessons for you."));
        QVERIFY(!driver.find<PetalShower>());
    }

    void puzzlesLeadToTheirLessons()
    {
        WindowDriver driver;
        driver.window().navigator().go(LearnTab::Puzzles);
        awaitExercise(driver, [&] { driver.click("Mixed"); });
        QVERIFY(driver.words().contains("costs nothing"));
        awaitExercise(driver, [&] { driver.click("Learn how: Lesson 5.1 ›"); });
        QCOMPARE(driver.scene().title, "Lesson 5.1");
        solveByKeys(driver);
        awaitExercise(driver, [&] { driver.click("Back to the puzzles"); });
        QCOMPARE(driver.scene().title, "Puzzle");
        driver.window().navigator().go(LearnTab::Puzzles);
        awaitExercise(driver, [&] { driver.click(LearnTexts::name(exercises::PuzzleKind::TSpin)); });
        QCOMPARE(driver.scene().title, "Lesson 7.1");
    }

    void failingIsToldAtOnceAndRetriedWithOneKey()
    {
        WindowDriver driver;
        driver.trigger("lessonsAction");
        awaitExercise(driver, pressEnter);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Space, Qt::Key_Return}) {
            WindowDriver::tap(Qt::Key_Space);
            QVERIFY(driver.scene().caption.endsWith("R: try again"));
            WindowDriver::tap(Qt::Key_Space); // It was meant for the next piece.
            QCOMPARE(exerciseRunnerOf(driver).state(), ExerciseRunner::State::Failed);
            letTimePass(driver, ExercisePage::timeToNotice);
            WindowDriver::tap(key);
            QCOMPARE(driver.scene().caption, "");
            QCOMPARE(exerciseRunnerOf(driver).engine().match().game().tally().pieces, 0);
        }
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<LearnPage>());
        QVERIFY(!exerciseRunnerOf(driver).isActive());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<HomePage>());
    }

    void hintsComeInSteps()
    {
        WindowDriver driver;
        driver.trigger("puzzlesAction");
        awaitExercise(driver, pressEnter);
        const auto outlined = [&] { return countTiles(driver.scene(), [](Tile tile) { return tile.outlined; }); };
        const ExerciseRunner& runner = exerciseRunnerOf(driver);
        const QString idea = TacticTexts::hint(runner.idea().value(), runner.attempt().taskAtHand());
        QVERIFY(!driver.words().contains(idea));
        WindowDriver::tap(Qt::Key_H);
        QVERIFY(driver.words().contains(idea));
        QCOMPARE(outlined(), 0);
        driver.trigger("hintAction");
        QCOMPARE(outlined(), 4);
        QVERIFY(!driver.scene().caption.contains("Drop"));
        driver.click("Which keys? (H)");
        QVERIFY(driver.scene().caption.endsWith("Drop"));
    }

    void aBeginnerWhoChoosesAThemeGetsItAgainAndAgain()
    {
        WindowDriver driver;
        driver.trigger("puzzlesAction");
        awaitExercise(driver, [&] { driver.click("Overhang"); });
        QVERIFY(driver.words().contains("Lesson 7.5") && !driver.words().contains("Theme:"));
        solveByKeys(driver);
        QVERIFY(driver.words().contains("Theme: Overhang"));
        awaitExercise(driver, pressEnter);
        WindowDriver::tap(Qt::Key_H);
        QVERIFY(driver.words().contains("makes the overhang."));
        WindowDriver::tap(Qt::Key_Escape);
        QCOMPARE(focusedText(), "Overhang");
    }

    void aMissedTSpinIsNamedAndTheGlossaryKeepsThePlace()
    {
        WindowDriver driver;
        driver.trigger("lessonsAction");
        awaitExercise(driver, [&] { driver.click("Your first T-spin"); });
        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.scene().caption.startsWith("That was no T-spin"));
        driver.trigger("glossaryAction");
        QCOMPARE(focusedText(), "Overhang");
        QVERIFY(driver.words().contains("Attack"));
        WindowDriver::tap(Qt::Key_Escape);
        WindowDriver::tap(Qt::Key_R);
        solveByKeys(driver);
    }

    void anOpenersOutlinesFadeAndItCopiesAsAFumen()
    {
        WindowDriver driver;
        driver.trigger("openersAction");
        QVERIFY(driver.words().contains(content::openerBook().credit.shown()));
        QList<int> strengths;
        for (int run = 0; run <= LearningProgress::fluencyToHide; ++run) {
            awaitExercise(driver, pressEnter);
            strengths.append(strongestMark(driver.scene()));
            QCOMPARE(driver.find("shape") != nullptr, run < LearningProgress::fluencyToHide);
            solveByKeys(driver);
        }
        QCOMPARE(strengths, (QList{4, 4, 3, 2, 1, 0}));
        WindowDriver::tap(Qt::Key_C, Qt::ControlModifier);
        const auto pages = std::get<std::vector<FumenPage>>(Fumen::readPages(QApplication::clipboard()->text()));
        QCOMPARE(pages.size(), exerciseRunnerOf(driver).attempt().played().size() + 1);
    }

    void aRunWithAHintSaysThatItDidNotCount()
    {
        WindowDriver driver;
        driver.trigger("openersAction");
        for (const bool takesHint : {true, false}) {
            awaitExercise(driver, pressEnter);
            if (takesHint)
                WindowDriver::tap(Qt::Key_H);
            solveByKeys(driver);
            QCOMPARE(driver.words().contains("no slip and no hint"), takesHint);
        }
    }

    void aPastedOpenerIsKeptDrilledRenamedAndDeleted()
    {
        WindowDriver driver;
        driver.trigger("openersAction");
        QApplication::clipboard()->setText("no code here");
        driver.click("Paste a fumen");
        QVERIFY(driver.words().contains("No opener could be pasted"));
        WindowDriver::tap(Qt::Key_Escape);

        const Board tki =
            boardOf(std::vector<std::string>{".......J..", "L..ZZ.SJJJ", "LTTTZZSSOO", "LLTIIIISOO"}).value();
        QApplication::clipboard()->setText(Fumen::write(std::array{FumenPage{.board = tki, .comment = "<b>Mine</b>"}}));
        WindowDriver::tap(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(driver.words().contains("2468 of 5040"), patience);
        driver.click("Keep");
        QCOMPARE(focusedText(), "<b>Mine</b>");
        awaitExercise(driver, pressEnter);
        awaitExercise(driver, [&] { driver.click("From memory"); });
        QCOMPARE(strongestMark(driver.scene()), 0);
        QVERIFY(!driver.find("shape") && !driver.find("copy") && !driver.find("clip"));
        solveByKeys(driver);
        QVERIFY(driver.words().contains("by heart") && driver.find("clip"));

        driver.click("Rename or delete…");
        WindowDriver::type("Fonzie");
        awaitExercise(driver, [&] { driver.click("Keep"); });
        const LearningProgress before = driver.context().progressStore.learning();
        QCOMPARE(before.openerFluency, (QMap<QString, int>{{"own.Fonzie", LearningProgress::fluencyToKnow}}));
        driver.relaunch();
        QCOMPARE(driver.context().progressStore.learning(), before);

        driver.trigger("openersAction");
        awaitExercise(driver, [&] { driver.click("Fonzie"); });
        driver.clickThrough({"Rename or delete…", "Delete", "Delete"});
        QVERIFY(driver.find<LearnPage>() && !driver.words().contains("Fonzie"));
        QVERIFY(driver.context().progressStore.learning().openerFluency.isEmpty());
    }

    void todayCountsTheDaysAndKeepsTheRacesTime()
    {
        WindowDriver driver;
        driver.trigger("todayAction");
        awaitExercise(driver, pressEnter);
        solveByKeys(driver);
        WindowDriver::tap(Qt::Key_Escape);
        QCOMPARE(focusedText().left(2), "2.");

        driver.clock.day += std::chrono::days(1);
        driver.trigger("todayAction");
        QCOMPARE(focusedText().left(2), "1.");
        driver.click("Race of the day");
        QCOMPARE(driver.scene().subtitle, "Race of the day");
        WindowDriver::tap(Qt::Key_R);
        QCOMPARE(driver.engine().match().setup().seed, 20270315U);
        driver.waitForCountdown();
        while (driver.engine().isUnderway())
            driver.placeTidily(1);
        QCOMPARE(driver.engine().match().outcome(), Outcome::Completed);
        QVERIFY(driver.words().contains("Your best today: "));
        const Duration time = driver.engine().match().now();
        driver.relaunch();
        driver.trigger("todayAction");
        QVERIFY(driver.words().contains("2 days in a row"));
        QCOMPARE(driver.context().progressStore.learning().on(driver.clock.day).bestRace, time);
    }

    void todayTurnsOverAtMidnightUntouched()
    {
        WindowDriver driver;
        driver.clock.restOfDay = 10ms;
        driver.trigger("todayAction");
        QVERIFY(driver.words().contains("March 14") || driver.words().contains("14 March"));
        driver.clock.day += std::chrono::days(1);
        QTRY_VERIFY(driver.words().contains("March 15") || driver.words().contains("15 March"));
    }

    void anUnfinishedGameWaitsWhileThePlayerLearns()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.playUntilScored();
        const qint64 score = driver.game().tally().score;
        driver.trigger("lessonsAction");
        awaitExercise(driver, pressEnter);
        driver.trigger("restartAction");
        solveByKeys(driver);
        driver.trigger("homeAction");
        QVERIFY(!exerciseRunnerOf(driver).isActive());
        driver.click(QString("Continue Marathon · %1 points ›").arg(score));
        QCOMPARE(driver.game().tally().score, score);
    }

    void theLanguageChangesInTheMidstOfALesson()
    {
        WindowDriver driver;
        driver.trigger("glossaryAction");
        QCOMPARE(driver.window().findChildren<ShelfCard*>().size(), std::ssize(content::glossary()));
        driver.trigger("lessonsAction");
        awaitExercise(driver, pressEnter);
        const QString english = driver.words();
        driver.trigger("zh_CN");
        QVERIFY(driver.words().contains(assignments::Lesson().content().text.byLanguage["zh_CN"]));
        QCOMPARE(driver.scene().title, "第 1.1 课");
        driver.trigger("en");
        QCOMPARE(driver.words(), english);
    }

    void aGamepadReachesTheBoardAndTheButtons()
    {
#ifdef FANGKUAI_VIRTUAL_PAD
        WindowDriver driver;
        VirtualPad pad;
        QTRY_COMPARE(driver.context().gamepads.count(), 1);
        const auto push = [&](PadButton button) { QVERIFY(pad.push(button, driver.context().gamepads)); };
        for (const PadButton button :
             {PadButton::Down, PadButton::Down, PadButton::Right, PadButton::Right, PadButton::Right, PadButton::South})
            push(button);
        QVERIFY(driver.find<LearnPage>());
        awaitExercise(driver, [&] { push(PadButton::South); });
        push(PadButton::Up);
        QVERIFY(driver.scene().caption.endsWith("Back: try again"));
        push(PadButton::Back);
        for (const PadButton button : {PadButton::Start, PadButton::Right, PadButton::South})
            push(button);
        QCOMPARE(exerciseRunnerOf(driver).state(), ExerciseRunner::State::Showing);
        letTimePass(driver, 10s);
        push(PadButton::South);
        const Bindings bindings;
        solveWith(driver, [&](Action action) {
            push(bindings.keys({Scheme::Gamepad, controlOf(action)}).front().padButton().value());
        });
        push(PadButton::East);
        QVERIFY(driver.find<LearnPage>());
#else
        QSKIP("This build has no SDL2 with virtual gamepads.");
#endif
    }
};

FANGKUAI_TEST(LearningTest, QApplication)
#include "LearningTest.moc"
