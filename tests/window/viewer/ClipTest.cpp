#include "data/import/Samples.h"
#include "play/replays/ReplayPlayer.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/clip/DecodedGif.h"
#include "window/clip/Footage.h"
#include "window/kit/ClipJob.h"
#include "window/kit/Clips.h"
#include "window/viewer/ClipBar.h"
#include "window/viewer/Timeline.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QProgressBar>
#include <QSemaphore>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Opens a game of more than two minutes, in a theme that is quick to paint.
ReplayPlayer& watchLongGame(WindowDriver& driver)
{
    driver.context().preferences.set(&Options::theme, ThemeChoice::Retro);
    Playthrough game(Setup::of(GameKind::Practice, 3));
    playTidily(game, 40, 1s);
    driver.watch(game);
    return driver.context().replayPlayer;
}

std::pair<Millis, Millis> chosenStretch(const WindowDriver& driver)
{
    const Stretch stretch = driver.find<ClipBar>()->stretch().value();
    return {stretch.start(), stretch.end()};
}

bool endsClipJob(const WindowDriver& driver)
{
    return QTest::qWaitFor([&] { return driver.window().findChild<ClipJob*>() == nullptr; }, patience);
}

/// Answers the file dialog, and returns the clip once the card has said that it is saved.
DecodedGif savedClip(WindowDriver& driver)
{
    const QString path = driver.home.folder.filePath("my.clip");
    driver.chooseFile(path);
    if (!endsClipJob(driver) || !driver.words().contains("The clip is saved"))
        qFatal("no clip was saved: %s", qPrintable(driver.words()));
    driver.click("OK");
    return DecodedGif(contentsOf(path + ".gif"));
}

} // namespace

/// Choosing a clip in the viewer, and saving it.
class ClipTest : public QObject {
    Q_OBJECT

private slots:
    void aStretchIsChosenAndSavedByKeys()
    {
        WindowDriver driver;
        ReplayPlayer& player = watchLongGame(driver);
        QVERIFY(!driver.find<ClipBar>());
        player.seek(30s);
        WindowDriver::tap(Qt::Key_C);
        QVERIFY(!player.isPlaying());
        QCOMPARE(chosenStretch(driver), std::pair(20'000ms, 30'000ms));
        QVERIFY(driver.words().contains("10.0 s of at most 60"));

        const auto mark = [&](Qt::Key key, Millis time) {
            player.seek(time);
            WindowDriver::tap(key);
            return chosenStretch(driver);
        };
        QCOMPARE(mark(Qt::Key_O, 100s), std::pair(40'000ms, 100'000ms));
        QCOMPARE(mark(Qt::Key_I, 5s), std::pair(5'000ms, 65'000ms));
        QCOMPARE(mark(Qt::Key_O, 4s), std::pair(0ms, 4'000ms));
        QCOMPARE(mark(Qt::Key_I, 50s), std::pair(50'000ms, 60'000ms));
        QCOMPARE(mark(Qt::Key_O, 53s), std::pair(50'000ms, 53'000ms));
        WindowDriver::tap(Qt::Key_Return);
        const DecodedGif gif = savedClip(driver);
        QVERIFY(gif.length >= 4200ms && gif.length < 6s);
        QVERIFY(gif.first != gif.last);

        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<ViewerPage>() && !driver.find<ClipBar>());
    }

    void aHandleIsDraggedAndTheBoardFollows()
    {
        WindowDriver driver;
        ReplayPlayer& player = watchLongGame(driver);
        player.seek(30s);
        driver.click("Clip");
        auto* timeline = driver.find<Timeline>();
        const auto drag = [&](std::size_t handle, int pixels) {
            const QPoint from = timeline->handles()[handle].center().toPoint();
            QTest::mousePress(timeline, Qt::LeftButton, {}, from);
            QTest::mouseMove(timeline, from + QPoint(pixels, 0));
            QTest::mouseRelease(timeline, Qt::LeftButton, {}, from + QPoint(pixels, 0));
        };
        drag(1, 40);
        const Millis end = player.playhead().now();
        QVERIFY(end > 31s);
        QCOMPARE(chosenStretch(driver), std::pair(20'000ms, end));
        drag(0, -20);
        QVERIFY(player.playhead().now() < 19s);
        QCOMPARE(chosenStretch(driver), std::pair(player.playhead().now(), end));
        player.seek(25s);
        driver.click("Set end");
        QCOMPARE(chosenStretch(driver).second, 25s);
    }

    void anImportedMatchHasBothBoards()
    {
        WindowDriver driver;
        driver.context().preferences.set(&Options::theme, ThemeChoice::Retro);
        driver.dropFile(testFilePath("samples/import/league.ttrm"));
        WindowDriver::tap(Qt::Key_Return);
        driver.context().replayPlayer.seek(1s);
        WindowDriver::tap(Qt::Key_O);
        driver.click("Save as GIF…");
        const DecodedGif gif = savedClip(driver);
        for (const QRect& board : {QRect(0, 0, 400, 490), QRect(400, 0, 400, 490)})
            QVERIFY(gif.first.copy(board) != gif.last.copy(board));
    }

    void theCoachsLineIsSavedWhileItIsShown()
    {
        WindowDriver driver;
        driver.context().preferences.set(&Options::theme, ThemeChoice::Retro);
        Playthrough game(Setup::of(GameKind::Marathon, 3));
        misjudge(game, 1);
        driver.watch(game);
        driver.click("Ask the coach");
        QVERIFY(QTest::qWaitFor([&] { return driver.find("explanation") != nullptr; }, patience));
        driver.click("Clip");
        QVERIFY(driver.words().contains("The coach's better line") && !driver.words().contains("Set start"));
        driver.click("Save as GIF…");
        // The line has at least four pieces, which take longer than the whole game did.
        QVERIFY(savedClip(driver).length > game.now() + 3s);
        WindowDriver::tap(Qt::Key_End);
        QVERIFY(driver.words().contains("Set start"));
    }

    void aFailedWriteNamesItsCause()
    {
        WindowDriver driver;
        const QString blocker = driver.home.folder.filePath("a file");
        put(blocker, "x");
        const Solution drop{{modernRules().landed(Board(), modernRules().spawned(PieceType::O, 0))}};
        Clips::save(&driver.window(), Theme::retro(), StartingPosition{.queue = {PieceType::O}}, drop, "Solution");
        driver.chooseFile(blocker + "/clip.gif");
        QVERIFY(endsClipJob(driver));
        QVERIFY2(driver.words().contains("The clip was not saved.\nCannot save to "), qPrintable(driver.words()));
    }

    void theWindowAnswersMeanwhileAndCancellingLeavesTheOldFile()
    {
        QSemaphore cancelled;
        WindowDriver driver;
        const QSemaphoreReleaser inAnyCase(cancelled);
        const QString path = driver.home.folder.filePath("clip.gif");
        put(path, "old");
        Clips::save(&driver.window(), Theme::retro(), [&cancelled] {
            cancelled.acquire();
            return Footage{.frames = {Footage::Frame{{Scene::of(modernRules(), Board())}}}};
        });
        driver.chooseFile(path);
        QVERIFY(driver.find<QProgressBar>());
        driver.click("Cancel");
        QVERIFY(!driver.showsDialog());
        cancelled.release();
        QVERIFY(endsClipJob(driver));
        QVERIFY(!driver.showsDialog());
        QCOMPARE(contentsOf(path), "old");
    }
};

FANGKUAI_TEST(ClipTest, QApplication)
#include "ClipTest.moc"
