#include "play/training/AssignmentRunner.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/journey/JourneyPage.h"
#include "window/journey/ScrollView.h"
#include "window/kit/PetalShower.h"
#include "window/learn/ExercisePage.h"

#ifdef FANGKUAI_VIRTUAL_PAD
#include "support/VirtualPad.h"
#endif

#include <QApplication>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

ScrollView& scrollOf(const WindowDriver& driver)
{
    return *driver.window().findChild<ScrollView*>();
}

const Stop& selectedStop(const WindowDriver& driver)
{
    return scrollOf(driver).itinerary().stops[scrollOf(driver).selected()];
}

qsizetype countPaintings(const WindowDriver& driver)
{
    return std::ranges::count_if(allPlaces,
                                 [&](Place place) { return !scrollOf(driver).paintings().of(place).isNull(); });
}

void openScrollAfter(const WindowDriver& driver, int stages, int stars = 3)
{
    driver.passStages(stages, stars);
    driver.click("Journey");
}

} // namespace

/// Tests the way along the scroll of the journey.
class ScrollTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstStepLeadsThroughItsLessonsToTheFirstStage()
    {
        WindowDriver driver;
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(selectedStop(driver).kind, Stop::Kind::Lessons);
        ExerciseRunner& runner = driver.context().assignmentRunner.exerciseRunner();
        for (bool isLast = false; !isLast;) {
            WindowDriver::tap(Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(driver.find<ExercisePage>() && runner.state() == ExerciseRunner::State::Playing,
                                     patience);
            while (runner.state() == ExerciseRunner::State::Playing) {
                const Game game = runner.engine().match().game();
                for (const Action action : tapsOf(game, routeTo(game, runner.nextPlacement().value()).value()))
                    WindowDriver::tap(action);
                driver.clock.run(*runner.findChild<GameEngine*>(), ExercisePage::timeToNotice);
            }
            isLast = !driver.words().contains("Next lesson");
        }
        driver.click("On with the journey");
        QVERIFY(driver.words().contains("Stage 1 · "));
        QCOMPARE(scrollOf(driver).itinerary().stops.first().record.stars, 3);
        driver.relaunch();
        WindowDriver::tap(Qt::Key_Return);
        QVERIFY(driver.words().contains("Stage 1 · "));
    }

    void aLessonCanBePassedBy()
    {
        const WindowDriver driver;
        driver.clickThrough({"Journey", "Pass by", "Play"});
        QCOMPARE(driver.scene().title, "Stage 1");
    }

    void theKeysGoNoFurtherThanThePlayerHasCome()
    {
        const WindowDriver driver;
        openScrollAfter(driver, 3);
        QCOMPARE(selectedStop(driver).stage->number, 4);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_End}) {
            WindowDriver::tap(key);
            QCOMPARE(selectedStop(driver).stage->number, 4);
        }
        WindowDriver::tap(Qt::Key_Left);
        QVERIFY(driver.words().contains("Stage 3 · "));
        QVERIFY(scrollOf(driver).accessibleName().startsWith("Stage 3 · "));
    }

    void aClickSelectsAStopAndASecondOnePlaysIt()
    {
        const WindowDriver driver;
        openScrollAfter(driver, 5);
        const ScrollView& scroll = scrollOf(driver);
        const auto placeOf = [&](int number) {
            return scroll.mapTo(&driver.window(),
                                scroll.positionOf(scroll.itinerary().indexOf(journey().stages[number - 1])));
        };
        driver.clickAt(placeOf(7));
        QCOMPARE(selectedStop(driver).stage->number, 6);
        const QPoint fourth = placeOf(4);
        driver.clickAt(fourth);
        QVERIFY(driver.words().contains("Stage 4 · "));
        QTRY_VERIFY(!scroll.isMoving());
        driver.clickAt(fourth);
        QCOMPARE(driver.scene().title, "Stage 4");
    }

    void aDragMovesTheScrollAndChoosesNothing()
    {
        const WindowDriver driver;
        openScrollAfter(driver, 20);
        ScrollView& scroll = scrollOf(driver);
        const qsizetype selected = scroll.selected();
        const QPoint from = scroll.positionOf(selected);
        QTest::mousePress(&scroll, Qt::LeftButton, {}, from);
        QTest::mouseMove(&scroll, from + QPoint(120, 0));
        QTest::mouseRelease(&scroll, Qt::LeftButton, {}, from + QPoint(120, 0));
        QVERIFY(scroll.isVisible());
        QCOMPARE(scroll.selected(), selected);
        QCOMPARE(scroll.positionOf(selected), from + QPoint(120, 0));
    }

    void aPlaceThatLacksStarsLeadsToAStageThatHasSomeLeft()
    {
        const WindowDriver driver;
        const int before = static_cast<int>(
            std::ranges::count_if(journey().stages, [](const Stage& stage) { return stage.place < Place::Peaks; }));
        openScrollAfter(driver, before, 1);
        const int lacking = journey().places.back().stars - before;
        QVERIFY(driver.words().contains(QStringLiteral("%1 more stars to get in").arg(lacking)));
        driver.click("Find a star");
        QVERIFY(driver.words().contains("Stage 1 · "));
        QVERIFY(driver.words().contains("For another star"));

        driver.passStages(lacking, 2);
        QCOMPARE(selectedStop(driver).stage->number, before + 1);
        QVERIFY(selectedStop(driver).isOpen());
    }

    void theLastStageLeadsToTheEnding()
    {
        const WindowDriver driver;
        const int all = static_cast<int>(journey().stages.size());
        openScrollAfter(driver, all - 1);
        QVERIFY(!driver.find<PetalShower>());
        driver.passStages(all);
        QVERIFY(driver.words().contains("You made it all the way!"));
        QVERIFY(driver.find<PetalShower>());
        driver.click("Look back");
        QVERIFY(scrollOf(driver).isMoving());
        QVERIFY(scrollOf(driver).rect().contains(scrollOf(driver).positionOf(0)));
    }

    void withReducedMotionNothingSailsOrFalls()
    {
        const WindowDriver driver;
        driver.context().preferences.set(&Options::reducedMotion, true);
        openScrollAfter(driver, 30);
        const ScrollView& scroll = scrollOf(driver);
        WindowDriver::tap(Qt::Key_Home);
        QVERIFY(!scroll.isMoving() && scroll.rect().contains(scroll.positionOf(0)));
        driver.passStages(static_cast<int>(journey().stages.size()));
        driver.click("Look back");
        QVERIFY(!scroll.isMoving() && !driver.find<PetalShower>());
    }

    void onlyThePlacesNearTheViewArePaintedAndOnlyWhileTheyShow()
    {
        WindowDriver driver(GameKind::Classic);
        driver.topOut();
        driver.trigger("homeAction");
        QVERIFY(!driver.window().findChild<JourneyPage*>());

        openScrollAfter(driver, 4);
        QTRY_COMPARE_WITH_TIMEOUT(countPaintings(driver), 2, patience);
        QVERIFY(scrollOf(driver).paintings().isSettled());
        WindowDriver::tap(Qt::Key_Escape);
        QCOMPARE(countPaintings(driver), 0);

        driver.context().preferences.set(&Options::theme, ThemeChoice::HighContrast);
        driver.click("Journey");
        scrollOf(driver).repaint();
        QVERIFY(scrollOf(driver).paintings().isSettled());
        QCOMPARE(countPaintings(driver), 0);
    }

    void theJourneyBelongsToThePlayer()
    {
        WindowDriver driver;
        driver.passStages(2);
        QVERIFY(!driver.context().profiles.add("Bo"));
        driver.wait(0ms);
        driver.click("Journey");
        QCOMPARE(scrollOf(driver).itinerary().furthest(), 1);
    }

    void aGamepadReachesEveryControl()
    {
#ifdef FANGKUAI_VIRTUAL_PAD
        const WindowDriver driver;
        VirtualPad pad;
        QTRY_COMPARE(driver.context().gamepads.count(), 1);
        const auto push = [&](std::initializer_list<PadButton> buttons) {
            for (const PadButton button : buttons)
                QVERIFY(pad.push(button, driver.context().gamepads));
        };
        using enum PadButton;
        push({South, Up, Right});
        QVERIFY(driver.words().contains("Seals · 0 of"));
        push({Left, Down, Right, Down, Down});
        QCOMPARE(focusedText(), "Play together");
        push({Up, South});
        QCOMPARE(driver.scene().title, "Stage 1");
#else
        QSKIP("This build has no virtual gamepad.");
#endif
    }
};

FANGKUAI_TEST(ScrollTest, QApplication)
#include "ScrollTest.moc"
