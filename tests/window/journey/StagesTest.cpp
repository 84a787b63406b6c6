#include "data/journey/Journey.h"
#include "play/engine/Pointing.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/play/WarmUpPage.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

StageRecord firstRecord(const WindowDriver& driver)
{
    return driver.context().progressStore.progress().stages.value(journey().stages.front().id);
}

/// The first stage has a well of four columns on the right, which its pieces fill two rows at a time. A long
/// piece must stay flat, though the pointer is above the floor.
void winFirstStageByMouse(WindowDriver& driver)
{
    while (driver.state() == State::Running) {
        const Board& board = driver.game().board();
        const bool isHalfFilled = board.at({6, 0}) != Cell::Empty;
        const int column = driver.game().piece().value().type == PieceType::O && !isHalfFilled ? 6 : 9;
        const int placed = driver.game().tally().pieces;
        driver.clickAt(driver.board().mapTo(&driver.window(), driver.board().cellRect({column, 1}).center()));
        driver.wait(1s);
        QCOMPARE(driver.game().tally().pieces, placed + 1);
    }
    QVERIFY(!driver.words().contains("Stage passed!")); // The lanterns are left in view for a moment.
    QTRY_VERIFY_WITH_TIMEOUT(driver.words().contains("Stage passed!"), patience);
    driver.waitOutMashGuard();
}

void failAndRetry(WindowDriver& driver, int times)
{
    for (int failure = 0; failure < times; ++failure) {
        if (failure > 0) {
            QVERIFY(!driver.words().contains("Easier try") && !driver.words().contains("Pass by"));
            driver.click("Try again");
            driver.waitForCountdown();
        }
        driver.topOut();
        driver.waitOutMashGuard();
        QVERIFY(driver.words().contains("Not this time"));
    }
}

} // namespace

/// Tests a stage of the journey from its countdown to its card.
class StagesTest : public QObject {
    Q_OBJECT

private slots:
    void aStageIsWonByMouseAndTheFerrySailsOn()
    {
        WindowDriver driver;
        driver.play(GameKind::Journey);
        QCOMPARE(driver.figure("Lanterns"), "0 / 7");
        winFirstStageByMouse(driver);
        QCOMPARE(driver.find("stars")->accessibleName(), "3 of 3 stars");
        WindowDriver::tap(Qt::Key_Return);
        QVERIFY(driver.words().contains("A short lesson"));
        driver.relaunch();
        QCOMPARE(firstRecord(driver).stars, 3);
        QVERIFY(driver.records({GameKind::Journey}).isEmpty());
    }

    void aStagePlayedAgainLeadsToTheOneAfterItAndLosesNoStar()
    {
        WindowDriver driver;
        driver.passStages(6);
        driver.click("Journey");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Return})
            WindowDriver::tap(key);
        driver.waitForCountdown();
        failAndRetry(driver, 1);
        driver.click("Back to the scroll");
        QVERIFY(driver.words().contains("Stage 1 · "));
        QCOMPARE(firstRecord(driver), StageRecord{.stars = 3});
        driver.click("Play");
        driver.waitForCountdown();
        winFirstStageByMouse(driver);
        driver.clickThrough({"Sail on", "Pass by"});
        QVERIFY(driver.words().contains("Stage 2 · "));
    }

    void aPieceThatIsPointedAtTheFootOfAWallDoesNotLandOnIt()
    {
        Setup setup = journey().stageWith("doorways")->setup();
        setup.start.queue = {PieceType::I};
        const Match match(setup);
        const Placement placement = placementAt(match.game(), {1.5, 5.5}).value();
        QCOMPARE_LT(modernRules().cells(placement.piece).front().y, 6);
    }

    void spaceDoesNotSweepAwayTheCardOfAFailure()
    {
        WindowDriver driver;
        driver.play(GameKind::Journey);
        failAndRetry(driver, 1);
        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.words().contains("Not this time"));
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.state(), State::Countdown);
    }

    void aPictureSaysHowManyDotsEachStarTakesAndIsShownWholeWhenWon()
    {
        WindowDriver driver;
        const Stage& cottage = *journey().stageWith("cottage");
        driver.passStages(cottage.number - 1);
        driver.play(GameKind::Journey);
        QCOMPARE(driver.figure("Dots covered"), "0 / 76");
        QCOMPARE(driver.figure("1 star"), "at 64");

        Setup lenient = cottage.setup();
        lenient.goal = goals::FillPicture{75};
        driver.context().session.play(lenient);
        driver.waitForCountdown();
        driver.topOut();
        QCOMPARE(countTiles(driver.scene(), [](Tile tile) { return tile.cell != Cell::Empty; }), 76);
    }

    void afterOneHintEveryPieceGetsOne()
    {
        WindowDriver driver;
        driver.play(GameKind::Journey);
        Hints& hints = driver.context().session.hints();
        QVERIFY(!hints.current());
        hints.request();
        for (int piece = 0; piece < 2; ++piece) {
            QTRY_VERIFY_WITH_TIMEOUT(hints.current(), patience);
            WindowDriver::tap(Qt::Key_Space);
            driver.wait(500ms);
        }
    }

    void theMouseDoesNotPlayARankedGame()
    {
        const WindowDriver driver(GameKind::Marathon);
        driver.clickAt(driver.board().mapTo(&driver.window(), driver.board().cellRect({0, 0}).center()));
        QCOMPARE(driver.game().tally().pieces, 0);
    }

    void afterThreeFailuresAnEasierTryEarnsOneStar()
    {
        WindowDriver driver;
        driver.play(GameKind::Journey);
        failAndRetry(driver, 3);
        driver.click("Easier try");
        driver.waitForCountdown();
        QVERIFY(driver.engine().match().setup().stage.isEased);
        winFirstStageByMouse(driver);
        QCOMPARE(firstRecord(driver).stars, 1);
        QCOMPARE(driver.context().progressStore.progress().feats[Feat::Comebacks], 1);
    }

    void afterThreeFailuresAStageCanBePassedBy()
    {
        WindowDriver driver;
        driver.play(GameKind::Journey);
        failAndRetry(driver, 3);
        driver.clickThrough({"Pass by", "Pass by"});
        QVERIFY(driver.words().contains("Stage 2 · "));
        QCOMPARE(firstRecord(driver), (StageRecord{.failures = 3, .isSkipped = true}));
    }

    void aStageIsContinuedFromHomeOrTheScrollAndLeavesAReplay()
    {
        WindowDriver driver;
        driver.play(GameKind::Journey);
        WindowDriver::tap(Qt::Key_Space);
        const Board board = driver.game().board();
        driver.relaunch();
        QCOMPARE(focusedText(), "Continue");
        driver.click("Journey");
        QVERIFY(driver.words().contains("Stage 1 · "));
        driver.clickThrough({"Continue", "Resume"});
        driver.waitForCountdown();
        QVERIFY(driver.game().board() == board);
        driver.topOut();
        driver.window().navigator().go(Screen::LatestReplay);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<ViewerPage>(), patience);
        QCOMPARE(driver.scene().title, "Stage 1");
        QCOMPARE(countTiles(driver.scene(), [](Tile tile) { return tile.look == Tile::Look::Lantern; }), 8);
    }

    void anAnimalShowsItsFaceOrSaysWhyItHasNoBoard()
    {
        WindowDriver driver;
        driver.passStages(journey().stageWith("pig")->number - 1);
        driver.clickThrough({"Journey", "Pass by", "Play together"});
        QVERIFY(driver.words().contains("The Pig stays on the bank"));
        driver.click("Play together");
        WindowDriver::tap(Qt::Key_Return);
        QList<std::optional<Animal>> portraits;
        for (const BoardWidget* board : driver.window().findChildren<BoardWidget*>())
            portraits.append(board->scene().shape.portrait);
        QCOMPARE(portraits.size(), 2);
        QCOMPARE(portraits.count(Animal::Pig), 1);
    }

    void twoTryTheirKeysOnceAndThenPlayOnTogether()
    {
        WindowDriver driver;
        driver.clickThrough({"Journey", "Pass by", "Play together", "Play"});
        QVERIFY(driver.find<WarmUpPage>());
        driver.waitForCountdown();
        QVERIFY(driver.engine().match().setup().isTogether());
        QCOMPARE(driver.engine().match().seats().size(), 2U);
        WindowDriver::tap(Qt::Key_Space);
        WindowDriver::tap(Qt::Key_Escape);
        driver.clickThrough({"Back to the scroll", "Continue"});
        QVERIFY(!driver.find<WarmUpPage>());
        QVERIFY(driver.engine().match().setup().isTogether());
    }
};

FANGKUAI_TEST(StagesTest, QApplication)
#include "StagesTest.moc"
