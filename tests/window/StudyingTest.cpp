#include "formats/Fumen.h"
#include "formats/ReplayFile.h"
#include "support/Printing.h"
#include "support/State.h"
#include "support/TextGame.h"
#include "view/BoardWidget.h"
#include "window/Desk.h"
#include "window/home/HomePage.h"
#include "window/play/PauseCard.h"
#include "window/play/ResultCard.h"
#include "window/study/ViewerPage.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>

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

/// Continuing, replays, practice and the coach.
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

    void theMousePaintsAndErasesAndEachStrokeIsUndoneWhole()
    {
        const Desk desk(GameKind::Practice);
        BoardWidget* board = &desk.board();
        QTest::mousePress(board, Qt::LeftButton, {}, board->cellRect({0, 0}).center());
        QTest::mouseMove(board, board->cellRect({5, 0}).center());
        QTest::mouseRelease(board, Qt::LeftButton, {}, board->cellRect({5, 0}).center());
        QTest::mouseClick(board, Qt::LeftButton, {}, board->cellRect({2, 0}).center());
        QVERIFY(desk.game().board() == boardFrom({"XX.XXX...."}));

        Desk::tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.game().board() == boardFrom({"XXXXXX...."}));
        Desk::tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.game().board() == Board());
        Desk::tap(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(desk.game().board() == boardFrom({"XXXXXX...."}));
    }

    void aBoardThatWasSetUpIsNotLostWithoutAQuestion()
    {
        Desk desk(GameKind::Practice);
        desk.context().session.practice().setBoard(boardFrom({"XX........"}));
        Desk::tap(Qt::Key_R);
        desk.click("Go back");
        desk.play(GameKind::Classic);
        desk.click("Go back");
        QVERIFY(desk.game().board() == boardFrom({"XX........"}));
    }

    void theKeyboardPaintsToo()
    {
        const Desk desk(GameKind::Practice);
        Desk::tap(Qt::Key_E, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Escape})
            Desk::tap(key);
        QVERIFY(desk.game().board() == boardFrom({".X........"}));
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.game().tally().pieces, 1);
    }

    void typedPiecesComeNext()
    {
        const Desk desk(GameKind::Practice);
        desk.find("queue")->setFocus();
        Desk::type("o i");
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.game().piece()->type, PieceType::O);
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.game().piece()->type, PieceType::I);
    }

    void piecesTypedWithNoRoomLeftWaitForRoom()
    {
        const Desk desk(GameKind::Practice);
        Practice& practice = desk.context().session.practice();
        Board tower;
        for (int y = 0; y < 23; ++y)
            tower.set({4, y}, Cell::Garbage);
        practice.setBoard(tower);
        QVERIFY(desk.game().isOver());

        practice.setQueue("TIO");
        tower.set({4, 0}, Cell::Empty); // Which makes no room yet.
        practice.setBoard(tower);
        desk.click("Clear board");
        for (const PieceType type : {PieceType::T, PieceType::I, PieceType::O}) {
            QCOMPARE(desk.game().piece().value().type, type);
            Desk::tap(Qt::Key_Space);
        }
    }

    void finesseTrainingTakesAWastefulPieceBack()
    {
        const Desk desk(GameKind::Practice);
        desk.click("Train the fewest keys");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Left, Qt::Key_Space})
            Desk::tap(key);
        QCOMPARE(desk.game().tally().pieces, 0);
        QVERIFY(desk.scene().caption.endsWith("Tap\u00a0left → Drop"));
        Desk::tap(Qt::Key_Left);
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.game().tally().pieces, 1);
    }

    void aBoardGoesThroughTheClipboardAsAFumen()
    {
        const Desk desk(GameKind::Practice);
        Desk::tap(Qt::Key_Space);
        const Board board = desk.game().board();
        Desk::tap(Qt::Key_C, Qt::ControlModifier);
        QApplication::clipboard()->setText("https://example.org/?" + QApplication::clipboard()->text());
        desk.click("Clear board");
        QVERIFY(desk.game().board() == Board());
        Desk::tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(desk.game().board() == board);

        QApplication::clipboard()->setText("hello");
        Desk::tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(desk.words().contains("This is not a fumen"));
        QVERIFY(desk.game().board() == board);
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
