#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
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

/// Console and Master, as a player meets them in the window.
class FrameGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyShowsInTheNextFrame_data() { addBothGames(); }
    void aKeyShowsInTheNextFrame()
    {
        QFETCH(GameKind, kind);
        Desk desk(kind);
        const auto tiles = desk.scene().tiles;
        const int column = desk.game().piece()->origin.x;
        Desk::tap(Qt::Key_Left);
        QVERIFY(desk.scene().tiles == tiles);
        desk.wait(aFrame);
        QCOMPARE(desk.game().piece()->origin.x, column - 1);
        QVERIFY(desk.scene().tiles != tiles);
        QVERIFY(desk.scene().tiles == Scene::of(desk.game(), true).tiles);
    }

    void aGamepadPlays_data() { addBothGames(); }
    void aGamepadPlays()
    {
        QFETCH(GameKind, kind);
        Desk desk(kind);
        const Piece before = *desk.game().piece();
        for (const PadButton button : {PadButton::Right, PadButton::East}) {
            for (const bool down : {true, false}) {
                emit desk.context().gamepads.buttonChanged(0, button, down);
                desk.wait(aFrame);
            }
        }
        QCOMPARE(desk.game().piece()->origin.x, before.origin.x + 1);
        QCOMPARE(desk.game().piece()->rotation, 3);
    }

    void consolesPanelHasTheQuadsAndTheWait()
    {
        Setup setup = Setup::of(GameKind::Console);
        for (int y = 0; y < 5; ++y) {
            for (int x = 0; x < Board::width; ++x)
                setup.start.board.set({x, y}, x == 5 ? Cell::Empty : Cell::Garbage);
        }
        setup.start.queue = {PieceType::I, PieceType::I, PieceType::O, PieceType::O, PieceType::O};
        Desk desk(GameKind::Console);
        desk.engine().start(setup);
        for (int placed = 0; placed < 4; ++placed) {
            Desk::tap(Qt::Key_Up);
            Desk::hold(Qt::Key_Down);
            while (desk.game().tally().pieces == placed || !desk.game().piece())
                desk.wait(aFrame);
            Desk::release(Qt::Key_Down);
            desk.wait(aFrame);
        }
        QCOMPARE(desk.figure("Lines"), "5");
        QCOMPARE(desk.figure("In quads"), "80%");
        QCOMPARE(desk.figure("Long piece wait"), "3");
        QCOMPARE(ghostTiles(desk.scene()), 0);
    }

    void mastersPanelHasTheGradeAndTheSections()
    {
        Desk desk(GameKind::Master);
        QCOMPARE(desk.figure("Grade"), "9");
        QCOMPARE(desk.figure("Next grade at"), "400");
        QCOMPARE(desk.figure("Level"), "0/100");
        QCOMPARE(ghostTiles(desk.scene()), 4);

        desk.continueWith(tidyGame(GameKind::Master, 160));
        const std::vector<Duration>& splits = desk.engine().match().splits();
        QCOMPARE(splits.size(), 2U);
        QCOMPARE(desk.scene().sections,
                 (QList<Figure>{
                     {"To 100", timeText(splits[0], TimeDetail::Tenths)},
                     {"To 200", timeText(splits[1] - splits[0], TimeDetail::Tenths)},
                     {"To 300", timeText(desk.game().now() - splits[1])},
                 }));
        desk.wait(1300ms);
        QVERIFY(desk.game().piece());
        QCOMPARE(ghostTiles(desk.scene()), 0);
    }

    void aLevelStopSaysWhatPassesIt()
    {
        Setup setup = Setup::of(GameKind::Master, 5);
        setup.level = 97;
        Playthrough practice(setup);
        playTidily(practice, 1);
        Desk desk;
        desk.continueWith(practice);
        desk.wait(600ms);
        QCOMPARE(desk.figure("Level"), "98/100");
        QVERIFY(desk.scene().streaks.isEmpty());
        Desk::hold(Qt::Key_Down);
        desk.wait(1s);
        QCOMPARE(desk.figure("Level"), "99/100");
        QCOMPARE(desk.scene().streaks, QStringList{"Clear to go on"});
    }

    void aGradeIsFiledRankedAndCharted()
    {
        Desk desk;
        QStringList expected;
        for (const int pieces : {30, 160}) {
            desk.continueWith(tidyGame(GameKind::Master, pieces));
            const QString grade = desk.figure("Grade");
            const QString level = numberText(desk.game().level());
            expected.prepend(grade + ' ' + level);
            desk.trigger("endGameAction");
            QVERIFY(desk.words().contains("Grade " + grade));
            QVERIFY(desk.words().contains("Ended at level " + level));
        }
        QVERIFY(desk.words().contains("New record!"));
        desk.click("Details");
        QVERIFY(desk.words().contains("Sections: "));

        desk.trigger("highScoresAction");
        const auto* scores = desk.find<QTreeWidget>();
        QCOMPARE(scores->headerItem()->text(2) + ' ' + scores->headerItem()->text(3), "Grade Level");
        for (int row = 0; row < expected.size(); ++row)
            QCOMPARE(scores->topLevelItem(row)->text(2) + ' ' + scores->topLevelItem(row)->text(3), expected[row]);
        desk.top().close();

        desk.trigger("statisticsAction");
        const QString figures = desk.find("resultChart")->accessibleDescription();
        QVERIFY(figures.contains("of last 2") && figures.endsWith("Best: " + expected.front().section(' ', 0, 0)));
    }

    void hintsStayOnUntilAskedAgain_data() { addBothGames(); }
    void hintsStayOnUntilAskedAgain()
    {
        QFETCH(GameKind, kind);
        Desk desk(kind);
        Desk::tap(Qt::Key_H);
        QVERIFY(desk.words().contains("hints stay on"));
        desk.click("Show hint");
        desk.waitForCountdown();
        QTRY_VERIFY_WITH_TIMEOUT(showsAHint(desk.scene()), 60'000);
        Desk::hold(Qt::Key_Down);
        while (desk.game().tally().pieces == 0)
            desk.wait(aFrame);
        Desk::release(Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(showsAHint(desk.scene()), 60'000);
        QCOMPARE(desk.scene().subtitle, "Hints are on");
        Desk::tap(Qt::Key_H);
        QVERIFY(!showsAHint(desk.scene()));
        QCOMPARE(desk.scene().subtitle, "Not ranked");
    }
};

FANGKUAI_TEST(FrameGamesTest, QApplication)
#include "FrameGamesTest.moc"
