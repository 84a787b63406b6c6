#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/text/Numbers.h"

#include <QListWidget>
#include <QTreeWidget>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr Millis aFrame = 17ms;

Playthrough tidyGame(GameKind kind, int pieces)
{
    Playthrough playthrough(Setup::of(kind, 5));
    playTidily(playthrough, pieces);
    return playthrough;
}

int ghostTiles(const Scene& scene)
{
    return countTiles(scene, [](Tile tile) { return tile.look == Tile::Look::Ghost; });
}

bool showsAHint(const Scene& scene)
{
    return countTiles(scene, [](Tile tile) { return tile.outlined; }) == 4;
}

void addBothGames()
{
    QTest::addColumn<GameKind>("kind");
    QTest::newRow("Console") << GameKind::Console;
    QTest::newRow("Master") << GameKind::Master;
}

} // namespace

/// Tests Console and Master through the window.
class FrameGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyShowsInTheNextFrame_data() { addBothGames(); }
    void aKeyShowsInTheNextFrame()
    {
        QFETCH(GameKind, kind);
        WindowDriver driver(kind);
        const auto tiles = driver.scene().tiles;
        const int column = driver.game().piece()->origin.x;
        WindowDriver::tap(Qt::Key_Left);
        QVERIFY(driver.scene().tiles == tiles);
        driver.wait(aFrame);
        QCOMPARE(driver.game().piece()->origin.x, column - 1);
        QVERIFY(driver.scene().tiles != tiles);
        QVERIFY(driver.scene().tiles == Scene::of(driver.game(), true).tiles);
    }

    void aGamepadPlays_data() { addBothGames(); }
    void aGamepadPlays()
    {
        QFETCH(GameKind, kind);
        WindowDriver driver(kind);
        const Piece before = *driver.game().piece();
        for (const PadButton button : {PadButton::Right, PadButton::East}) {
            for (const bool down : {true, false}) {
                emit driver.context().gamepads.buttonChanged(0, button, down);
                driver.wait(aFrame);
            }
        }
        QCOMPARE(driver.game().piece()->origin.x, before.origin.x + 1);
        QCOMPARE(driver.game().piece()->rotation, 3);
    }

    void consolesPanelHasTheQuadsAndTheWait()
    {
        Setup setup = Setup::of(GameKind::Console);
        for (int y = 0; y < 5; ++y) {
            for (int x = 0; x < Board::width; ++x)
                setup.start.board.set({x, y}, x == 5 ? Cell::Empty : Cell::Garbage);
        }
        setup.start.queue = {PieceType::I, PieceType::I, PieceType::O, PieceType::O, PieceType::O};
        WindowDriver driver(GameKind::Console);
        driver.engine().start(setup);
        for (int placed = 0; placed < 4; ++placed) {
            WindowDriver::tap(Qt::Key_Up);
            WindowDriver::hold(Qt::Key_Down);
            while (driver.game().tally().pieces == placed || !driver.game().piece())
                driver.wait(aFrame);
            WindowDriver::release(Qt::Key_Down);
            driver.wait(aFrame);
        }
        QCOMPARE(driver.figure("Lines"), "5");
        QCOMPARE(driver.figure("In quads"), "80%");
        QCOMPARE(driver.figure("Long piece wait"), "3");
        QCOMPARE(ghostTiles(driver.scene()), 0);
    }

    void mastersPanelHasTheGradeAndTheSections()
    {
        WindowDriver driver(GameKind::Master);
        QCOMPARE(driver.figure("Grade"), "9");
        QCOMPARE(driver.figure("Next grade at"), "400");
        QCOMPARE(driver.figure("Level"), "0/100");
        QCOMPARE(ghostTiles(driver.scene()), 4);

        driver.continueWith(tidyGame(GameKind::Master, 160));
        const std::vector<Duration>& splits = driver.engine().match().splits();
        QCOMPARE(splits.size(), 2U);
        QCOMPARE(driver.scene().sections,
                 (QList<Figure>{
                     {"To 100", timeText(splits[0], TimeDetail::Tenths)},
                     {"To 200", timeText(splits[1] - splits[0], TimeDetail::Tenths)},
                     {"To 300", timeText(driver.game().now() - splits[1])},
                 }));
        driver.wait(1300ms);
        QVERIFY(driver.game().piece());
        QCOMPARE(ghostTiles(driver.scene()), 0);
    }

    void aLevelStopSaysWhatPassesIt()
    {
        Setup setup = Setup::of(GameKind::Master, 5);
        setup.level = 97;
        Playthrough practice(setup);
        playTidily(practice, 1);
        WindowDriver driver;
        driver.continueWith(practice);
        driver.wait(600ms);
        QCOMPARE(driver.figure("Level"), "98/100");
        QVERIFY(driver.scene().streaks.isEmpty());
        WindowDriver::hold(Qt::Key_Down);
        driver.wait(1s);
        QCOMPARE(driver.figure("Level"), "99/100");
        QCOMPARE(driver.scene().streaks, QStringList{"Clear to go on"});
    }

    void aGradeIsFiledRankedAndCharted()
    {
        WindowDriver driver;
        QStringList expected;
        for (const int pieces : {30, 160}) {
            driver.continueWith(tidyGame(GameKind::Master, pieces));
            const QString grade = driver.figure("Grade");
            const QString level = numberText(driver.game().level());
            expected.prepend(grade + ' ' + level);
            driver.trigger("endGameAction");
            QVERIFY(driver.words().contains("Grade " + grade));
            QVERIFY(driver.words().contains("Ended at level " + level));
        }
        QVERIFY(driver.words().contains("New best!"));
        driver.chooseMore("Details");
        QVERIFY(driver.words().contains("Sections: "));

        driver.trigger("highScoresAction");
        const auto* scores = driver.find<QTreeWidget>();
        QCOMPARE(scores->headerItem()->text(2) + ' ' + scores->headerItem()->text(3), "Grade Level");
        for (int row = 0; row < expected.size(); ++row)
            QCOMPARE(scores->topLevelItem(row)->text(2) + ' ' + scores->topLevelItem(row)->text(3), expected[row]);
        WindowDriver::tap(Qt::Key_Escape);

        driver.trigger("statisticsAction");
        const QString figures = driver.find("resultChart")->accessibleDescription();
        QVERIFY(figures.contains("of last 2") && figures.endsWith("Best: " + expected.front().section(' ', 0, 0)));
    }

    void hintsStayOnUntilAskedAgain_data() { addBothGames(); }
    void hintsStayOnUntilAskedAgain()
    {
        QFETCH(GameKind, kind);
        WindowDriver driver(kind);
        WindowDriver::tap(Qt::Key_H);
        QVERIFY(driver.words().contains("hints stay on"));
        driver.click("Show hint");
        driver.waitForCountdown();
        QTRY_VERIFY_WITH_TIMEOUT(showsAHint(driver.scene()), 60'000);
        WindowDriver::hold(Qt::Key_Down);
        while (driver.game().tally().pieces == 0)
            driver.wait(aFrame);
        WindowDriver::release(Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(showsAHint(driver.scene()), 60'000);
        QCOMPARE(driver.scene().subtitle, "Hints are on");
        WindowDriver::tap(Qt::Key_H);
        QVERIFY(!showsAHint(driver.scene()));
        QCOMPARE(driver.scene().subtitle, "Not ranked");
    }
};

FANGKUAI_TEST(FrameGamesTest, QApplication)
#include "FrameGamesTest.moc"
