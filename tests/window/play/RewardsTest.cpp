#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/play/ResultCard.h"
#include "window/play/ResultPicture.h"
#include "window/text/ResultTexts.h"

#include <QApplication>
#include <QClipboard>
#include <QImageReader>
#include <QTreeWidget>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Plays on until \a done, and returns the words of every effect of \a kind on the way.
QStringList announcedUntil(WindowDriver& driver, Effect::Kind kind, const std::function<bool()>& done)
{
    QStringList words;
    const QObject listener;
    QObject::connect(&driver.engine(), &GameEngine::advanced, &listener, [&] {
        for (const Effect& effect : driver.board().effects()) {
            if (effect.kind == kind)
                words += effect.words;
        }
    });
    while (!done() && driver.engine().isUnderway())
        driver.placeTidily(1);
    words.removeDuplicates();
    return words;
}

void endGame(const WindowDriver& driver)
{
    WindowDriver::tap(Qt::Key_Escape);
    driver.click("End and keep the score");
}

void savePictureAs(const WindowDriver& driver, const QString& path)
{
    driver.find<QAbstractButton>("savePicture")->click();
    driver.chooseFile(path);
}

} // namespace

/// Tests what a player gets for playing well, during the game and after it.
class RewardsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void thePauseCardEndsAGameThatHasAScoreAndKeepsIt()
    {
        WindowDriver driver(GameKind::Classic);
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(!driver.words().contains("keep the score"));
        WindowDriver::tap(Qt::Key_Escape);
        driver.waitForCountdown();
        driver.playUntilScored();
        const qint64 score = driver.game().tally().score;
        endGame(driver);
        QVERIFY(driver.find<ResultCard>());
        driver.relaunch();
        QCOMPARE(driver.records().value(0).score, score);
        QVERIFY(!driver.context().session.savedGame());
    }

    void aMedalAndTheRecordAreEventsAndTheResultLeadsWithThem()
    {
        WindowDriver driver(GameKind::Classic);
        driver.playUntilScored();
        const qint64 first = driver.game().tally().score;
        endGame(driver);
        QVERIFY2(driver.words().contains(QStringLiteral("%1 points to go for Bronze").arg(100 - first)),
                 qPrintable(driver.words()));

        driver.click("Play again");
        const auto score = [&] { return driver.game().tally().score; };
        QCOMPARE(announcedUntil(driver, Effect::Kind::Record, [&] { return score() > first; }),
                 QStringList("NEW BEST"));
        QCOMPARE(announcedUntil(driver, Effect::Kind::Medal, [&] { return score() >= 100; }), QStringList("Bronze"));
        const qint64 second = score();
        endGame(driver);
        QVERIFY2(driver.words().contains(
                     QStringLiteral("%1\nNew best, by %2 points!\nBronze medal · ").arg(second).arg(second - first)),
                 qPrintable(driver.words()));

        driver.click("Play again");
        driver.playUntilScored();
        endGame(driver);
        QVERIFY2(driver.words().contains(QStringLiteral("%1 points short of your best").arg(second - score())),
                 qPrintable(driver.words()));
        driver.click("High Scores");
        QCOMPARE(driver.find<QTreeWidget>()->topLevelItem(0)->toolTip(1), "Bronze");
        QCOMPARE(driver.find<QTreeWidget>()->topLevelItem(1)->toolTip(1), "");
    }

    void aRaceIsToldInSeconds()
    {
        Translations plurals;
        plurals.use(*languageOfCode("en"));
        const Result result{.table = {GameKind::Sprint, 40}, .ranked = true, .completed = true, .time = 132'500ms};
        QCOMPARE(ResultTexts::distance(result, {Medal::Silver, 120'000}), "12.5 s faster for Silver");
        Result failed = result;
        failed.completed = false;
        QCOMPARE(ResultTexts::distance(failed, {Medal::Bronze, 360'000}), "For Bronze: within 6 minutes");
    }

    void aLevelIsAnnouncedAndTurnsTheLandscape()
    {
        WindowDriver driver(GameKind::Marathon);
        QSignalSpy scenery(&driver.window().navigator(), &Navigator::sceneryChanged);
        QCOMPARE(announcedUntil(driver, Effect::Kind::Level, [&] { return driver.game().level() == 2; }),
                 QStringList("Level 2"));
        driver.trigger("homeAction");
        QCOMPARE(scenery, QList<QVariantList>({{2}, {1}}));
    }

    void runsStayOnShowWhileTheyLast()
    {
        WindowDriver driver(GameKind::Practice);
        Practice& practice = driver.context().practiceMode.practice;
        const auto drop = [&](const char* piece) {
            practice.setQueue(piece);
            WindowDriver::tap(Qt::Key_Space);
            driver.wait(500ms);
            return driver.scene().streaks;
        };
        practice.setBoard(boardFrom({"XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX"}));
        QCOMPARE(drop("O"), QStringList());
        QCOMPARE(drop("O"), QStringList("2 in a row"));
        QCOMPARE(drop("O"), QStringList());

        practice.setBoard(boardFrom({"XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX"}));
        practice.setQueue("I");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Space})
            WindowDriver::tap(key);
        driver.wait(500ms);
        QCOMPARE(drop("O"), QStringList("Back-to-back"));
    }

    void expertFiguresFoldAwayAndStayOpenOnceOpened()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        QVERIFY(!driver.words().contains("Wasteful moves"));
        driver.click("Details");
        driver.relaunch();
        driver.play(GameKind::Marathon);
        driver.topOut();
        QVERIFY(driver.words().contains("Wasteful moves"));
        driver.click("Hide details");
        QVERIFY(!driver.words().contains("Wasteful moves"));
    }

    void thePictureIsCopiedAndSavedOrTheFailureNamed()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        driver.click("Copy picture");
        const QImage copied = QApplication::clipboard()->image();
        QCOMPARE(copied.size(), ResultPicture::size);
        const QString path = driver.home.folder.filePath("我的 成绩.png");
        savePictureAs(driver, path);
        // Only the half with the board is compared, because large letters are not drawn to the same pixels twice.
        const QRect lowerHalf = copied.rect().adjusted(0, copied.height() / 2, 0, 0);
        QCOMPARE(QImage(path).copy(lowerHalf).convertToFormat(copied.format()), copied.copy(lowerHalf));

        savePictureAs(driver, path + "/under a file.png");
        QVERIFY2(driver.words().contains("The picture was not saved.\nCannot save to"), qPrintable(driver.words()));
    }

    void aPicturesNameEndsAsItsContentsRequire()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        const auto formatOf = [&driver](const char* name) {
            QImageReader reader(driver.home.folder.filePath(name));
            reader.setDecideFormatFromContent(true);
            return reader.format();
        };
        for (const char* name : {"best 2027.1.1", "mum.JPG", "notes.txt"})
            savePictureAs(driver, driver.home.folder.filePath(name));
        QCOMPARE(formatOf("best 2027.1.1.png"), "png");
        QCOMPARE(formatOf("notes.txt.png"), "png");
        if (QImageReader::supportedImageFormats().contains("jpeg"))
            QCOMPARE(formatOf("mum.JPG"), "jpeg");
        else
            QCOMPARE(formatOf("mum.JPG.png"), "png");

        put(driver.home.folder.filePath("v1.1.png"), "precious");
        savePictureAs(driver, driver.home.folder.filePath("v1.1"));
        QVERIFY(driver.words().contains("Replace \"v1.1.png\"?"));
        QCOMPARE(contentsOf(driver.home.folder.filePath("v1.1.png")), "precious");
        driver.click("Replace");
        QCOMPARE(formatOf("v1.1.png"), "png");
    }
};

FANGKUAI_TEST(RewardsTest, QApplication)
#include "RewardsTest.moc"
