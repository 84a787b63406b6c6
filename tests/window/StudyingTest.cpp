#include "formats/Fumen.h"
#include "formats/FumenReplay.h"
#include "formats/ReplayFile.h"
#include "support/Printing.h"
#include "support/State.h"
#include "view/BoardWidget.h"
#include "window/Desk.h"
#include "window/home/HomePage.h"
#include "window/play/PauseCard.h"
#include "window/play/ResultCard.h"
#include "window/study/ViewerPage.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QToolTip>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using State = GameEngine::State;

namespace {

int outlinedTiles(const Scene& scene)
{
    int count = 0;
    for (const auto& row : scene.tiles)
        count += static_cast<int>(std::ranges::count_if(row, &Tile::outlined));
    return count;
}

const Match& watched(const Desk& desk)
{
    return desk.context().replayPlayer.playback().match();
}

void dropFile(Desk& desk, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Current Qt wants a QPointF here, and Qt 6.4 a QPoint.
    constexpr bool takesFractions = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                            Qt::MouseButtons, Qt::KeyboardModifiers>;
    const std::conditional_t<takesFractions, QPointF, QPoint> place(50, 50);
    QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&desk.window(), &enter);
    QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&desk.window(), &drop);
    desk.wait(0ms);
}

/// The computer thinks in real time, while the game's clock is ours.
bool playsOn(Desk& desk, Seat seat, int pieces)
{
    return QTest::qWaitFor(
        [&] {
            desk.wait(100ms);
            return desk.game(seat).tally().pieces >= pieces;
        },
        60'000);
}

/// No event is handled here, so the computer never gets to press a key, and our drops end the game.
void bury(Desk& desk, Seat seat)
{
    while (desk.engine().isUnderway()) {
        desk.engine().press(Action::Drop, seat);
        desk.engine().release(Action::Drop, seat);
        desk.clock.run(desk.engine(), 50ms);
    }
    desk.wait(0ms);
}

} // namespace

/// Continuing, replays and the coach.
class StudyingTest : public QObject {
    Q_OBJECT

private slots:
    void aGameComesBackPausedWholeAndRanked()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(12);
        Desk::tap(Qt::Key_C);
        desk.wait(1500ms);
        const std::string before = stateOf(desk.engine().match());

        desk.relaunch();
        QVERIFY(desk.words().contains("Continue"));
        Desk::tap(Qt::Key_Return);
        QVERIFY(desk.find<PauseCard>());
        QCOMPARE(stateOf(desk.engine().match()), before);

        Desk::tap(Qt::Key_Return);
        desk.waitForCountdown();
        desk.topOut();
        desk.relaunch();
        QVERIFY(!desk.words().contains("Continue"));
        QCOMPARE(desk.records({GameKind::Marathon, 150}).size(), 1);
    }

    void anotherGameAsksBeforeItDiscardsAScore()
    {
        Desk desk(GameKind::Marathon);
        desk.playUntilScored();
        desk.relaunch();
        desk.play(GameKind::Classic);
        QVERIFY(desk.words().contains("Give up the unfinished game?"));
        Desk::tap(Qt::Key_Return);
        QVERIFY(desk.find<HomePage>());
        QVERIFY(desk.context().session.savedGame());

        desk.play(GameKind::Classic);
        desk.click("Give up and start");
        QCOMPARE(desk.scene().title, "Classic");
        desk.relaunch();
        QVERIFY(!desk.context().session.savedGame());
    }

    void launchingIntoAGameKeepsASavedOneThatHasAScore()
    {
        Desk desk(GameKind::Marathon);
        desk.playUntilScored();
        desk.relaunch([&] {
            Services services(desk.home.paths, desk.clock);
            services.context().session.playAtLaunch(GameKind::Classic);
            services.finishSaving();
        });
        QVERIFY(desk.context().session.savedGame());
        QCOMPARE(desk.context().session.savedGame()->match().setup().kind, GameKind::Marathon);
    }

    void watchingAReplayChangesNothing()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(5);
        desk.topOut();
        const QByteArray scores = contentsOf(desk.home.paths.scores());
        const QByteArray history = contentsOf(desk.home.paths.history());

        desk.click("Replay");
        Desk::tap(Qt::Key_End);
        QCOMPARE(stateOf(watched(desk)), stateOf(desk.engine().match()));
        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.find<ResultCard>());
        QCOMPARE(contentsOf(desk.home.paths.scores()), scores);
        QCOMPARE(contentsOf(desk.home.paths.history()), history);
    }

    void theViewerPlaysAtItsSpeedAndStepsByPieces()
    {
        Desk desk;
        dropFile(desk, testFilePath("golden/sprint.fkreplay"));
        ReplayPlayer& player = desk.context().replayPlayer;
        Desk::tap(Qt::Key_Up);
        desk.clock.jump(100ms);
        player.catchUp();
        QCOMPARE(player.playback().now(), 200ms);

        Desk::tap(Qt::Key_Home);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
            Desk::tap(key);
        QCOMPARE(watched(desk).game().tally().pieces, 2);
        QVERIFY(!player.isPlaying());
    }

    void aReplayIsCopiedAsAFumenByKeysOrMouse()
    {
        Desk desk;
        dropFile(desk, testFilePath("golden/sprint.fkreplay"));
        const QString whole = FumenReplay::of(desk.context().replayPlayer.playback().replay()).text;
        QClipboard* clipboard = QApplication::clipboard();
        clipboard->clear();
        Desk::tap(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(clipboard->text(), whole);
        QCOMPARE(QToolTip::text(), "Copied");

        clipboard->clear();
        desk.click("Copy as fumen");
        QTRY_COMPARE(clipboard->text(), whole);

        // A gamepad sends these keys.
        clipboard->clear();
        for (int i = 0; i < 10 && !desk.find<QPushButton>("copy")->hasFocus(); ++i)
            Desk::tap(Qt::Key_Tab);
        Desk::tap(Qt::Key_Return);
        QTRY_COMPARE(clipboard->text(), whole);
    }

    void theViewersButtonsFitASmallWindow()
    {
        Desk desk;
        dropFile(desk, testFilePath("golden/versus.fkreplay"));
        for (const char* language : {"zh_CN", "en"}) {
            desk.trigger(language);
            desk.resize({640, 440});
            QCOMPARE(desk.window().width(), 640);
            const QWidget* transport = desk.find("transport");
            QVERIFY2(transport->minimumSizeHint().width() <= transport->width(), language);
        }
    }

    void playFromHereKeepsTheQueueAndIsUnranked()
    {
        Desk desk;
        dropFile(desk, testFilePath("golden/marathon.fkreplay"));
        for (int i = 0; i < 4; ++i)
            Desk::tap(Qt::Key_Right);
        const std::vector<Preview> queue = desk.scene().previews;
        desk.click("Play from here");
        desk.waitForCountdown();
        QCOMPARE(desk.state(), State::Running);
        QCOMPARE(desk.game().tally().pieces, 4);
        QVERIFY(desk.scene().previews == queue);
        QCOMPARE(desk.scene().subtitle, "Not ranked");
    }

    void aBadFileIsExplainedAndTheGameStays()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(3);
        put(desk.home.folder.filePath("letter.txt"), "Dear Sir,");
        dropFile(desk, desk.home.folder.filePath("letter.txt"));
        QVERIFY(desk.words().contains("This is not a Fangkuai replay."));
        desk.click("OK");
        QVERIFY(desk.find<PauseCard>());
        QCOMPARE(desk.game().tally().pieces, 3);
    }

    void aCutReplayPlaysToTheCutAndSaysSo()
    {
        Desk desk;
        const QByteArray whole = contentsOf(testFilePath("golden/sprint.fkreplay"));
        put(desk.home.folder.filePath("cut.fkreplay"), whole.left(whole.size() / 2));
        dropFile(desk, desk.home.folder.filePath("cut.fkreplay"));
        Desk::tap(Qt::Key_End);
        QVERIFY(watched(desk).game().tally().pieces > 0);
        QVERIFY(desk.scene().caption.contains("cut short"));
    }

    void theFirstHintOfAGameSaysBeforehandThatItUnranks()
    {
        Desk desk(GameKind::Marathon);
        Desk::tap(Qt::Key_H);
        QVERIFY(desk.words().contains("not ranked"));
        desk.click("Go back");
        QVERIFY(desk.engine().match().isRanked());

        desk.trigger("hintAction");
        desk.click("Show hint");
        desk.waitForCountdown();
        QTRY_COMPARE(outlinedTiles(desk.scene()), 4);
        QVERIFY(!desk.engine().match().isRanked());
        Desk::tap(Qt::Key_Space);
        QCOMPARE(outlinedTiles(desk.scene()), 0);

        desk.topOut();
        QVERIFY(desk.records({GameKind::Marathon, 150}).isEmpty());
        desk.click("Play again");
        Desk::tap(Qt::Key_H);
        QVERIFY(desk.showsDialog());
    }

    void inPracticeTheHintCanStayOn()
    {
        const Desk desk(GameKind::Practice);
        desk.click("Always show a hint");
        for (int i = 0; i < 2; ++i) {
            QTRY_COMPARE(outlinedTiles(desk.scene()), 4);
            Desk::tap(Qt::Key_Space);
        }
    }

    void theReviewLeadsBackToACostlyMove()
    {
        Desk desk(GameKind::Marathon);
        desk.topOut();
        desk.click("Ask the coach");
        QTRY_VERIFY_WITH_TIMEOUT(desk.find<QListWidget>("mistakes"), 60'000);
        const QString worst = desk.find<QListWidget>("mistakes")->currentItem()->text();
        desk.click("Try again from here");
        desk.waitForCountdown();
        QCOMPARE(desk.state(), State::Running);
        QVERIFY2(worst.startsWith(QStringLiteral("Piece %1: ").arg(desk.game().tally().pieces + 1)), qPrintable(worst));
    }

    void aMatchAgainstTheComputerGoesOnAfterQuitting()
    {
        Desk desk(GameKind::Versus);
        QVERIFY(playsOn(desk, Seat::Second, 2));
        const int placed = desk.game(Seat::Second).tally().pieces;
        desk.relaunch();
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.game(Seat::Second).tally().pieces, placed);
        Desk::tap(Qt::Key_Return);
        QVERIFY(playsOn(desk, Seat::Second, placed + 2));
    }

    void aWinAgainstTheComputerIsCountedAtItsLevel()
    {
        Desk desk(GameKind::Versus);
        bury(desk, Seat::Second);
        QVERIFY2(desk.words().contains("You win\n3 : 0\n1 win"), qPrintable(desk.words()));
        desk.relaunch();
        QCOMPARE(desk.context().archive.highScores().wins({GameKind::Versus, 1}), 1);
        QCOMPARE(desk.context().archive.highScores().wins({GameKind::Versus, 2}), 0);
    }

    void watchingTheComputerRecordsNothing()
    {
        Desk desk;
        desk.window().navigator().watch(GameKind::Marathon);
        QVERIFY(playsOn(desk, Seat::First, 4));
        QCOMPARE(filesIn(desk.home.paths.savedGames()), QStringList());
        bury(desk, Seat::First);
        QVERIFY(desk.words().contains("this does not count"));
        desk.relaunch();
        QVERIFY(!desk.context().session.savedGame());
        QVERIFY(desk.records({GameKind::Marathon, 150}).isEmpty());
        QVERIFY(storedHistory(desk.home.paths).isEmpty());
        QCOMPARE(filesIn(desk.home.paths.replays()), QStringList());
    }

    void nobodyIsYouWhenTwoComputersPlay()
    {
        Desk desk;
        desk.window().navigator().watch(GameKind::Versus);
        QCOMPARE(desk.scene().title, "Left computer");
        bury(desk, Seat::Second);
        QVERIFY2(desk.words().contains("Left computer wins\n3 : 0"), qPrintable(desk.words()));
        desk.click("Replay");
        QCOMPARE(desk.scene().title, "Left computer");
    }

    void theComputerIsNotTrainedInFinesse()
    {
        Desk desk(GameKind::Practice);
        desk.click("Train the fewest keys");
        desk.window().navigator().watch(GameKind::Practice);
        for (const Action action : {Action::Left, Action::Right, Action::Left, Action::Drop}) {
            desk.engine().press(action);
            desk.engine().release(action);
        }
        QCOMPARE(desk.game().tally().finesseFaults, 1);
        QVERIFY(playsOn(desk, Seat::First, 3));
    }
};

QTEST_MAIN(StudyingTest)
#include "StudyingTest.moc"
