#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/play/Postcard.h"
#include "window/play/ResultCard.h"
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
QStringList announcedUntil(Desk& desk, Effect::Kind kind, const std::function<bool()>& done)
{
    QStringList words;
    const QObject listener;
    QObject::connect(&desk.engine(), &GameEngine::advanced, &listener, [&] {
        for (const Effect& effect : desk.board().effects()) {
            if (effect.kind == kind)
                words += effect.words;
        }
    });
    while (!done() && desk.engine().isUnderway())
        desk.placeTidily(1);
    words.removeDuplicates();
    return words;
}

void endGame(const Desk& desk)
{
    Desk::tap(Qt::Key_Escape);
    desk.click("End and keep the score");
}

void savePictureAs(const Desk& desk, const QString& path)
{
    desk.find<QAbstractButton>("savePicture")->click();
    desk.chooseFile(path);
}

} // namespace

/// What a player gets for playing well, in the game and after it.
class RewardsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void thePauseCardEndsAGameThatHasAScoreAndKeepsIt()
    {
        Desk desk(GameKind::Classic);
        Desk::tap(Qt::Key_Escape);
        QVERIFY(!desk.words().contains("keep the score"));
        Desk::tap(Qt::Key_Escape);
        desk.waitForCountdown();
        desk.playUntilScored();
        const qint64 score = desk.game().tally().score;
        endGame(desk);
        QVERIFY(desk.find<ResultCard>());
        desk.relaunch();
        QCOMPARE(desk.records().value(0).score, score);
        QVERIFY(!desk.context().session.savedGame());
    }

    void aMedalAndTheRecordAreEventsAndTheResultLeadsWithThem()
    {
        Desk desk(GameKind::Classic);
        desk.playUntilScored();
        const qint64 first = desk.game().tally().score;
        endGame(desk);
        QVERIFY2(desk.words().contains(QStringLiteral("%1 points to go for Bronze").arg(100 - first)),
                 qPrintable(desk.words()));

        desk.click("Play again");
        const auto score = [&] { return desk.game().tally().score; };
        QCOMPARE(announcedUntil(desk, Effect::Kind::Record, [&] { return score() > first; }), QStringList("NEW BEST"));
        QCOMPARE(announcedUntil(desk, Effect::Kind::Medal, [&] { return score() >= 100; }), QStringList("Bronze"));
        const qint64 second = score();
        endGame(desk);
        QVERIFY2(desk.words().contains(
                     QStringLiteral("%1\nNew record, by %2 points!\nBronze medal · ").arg(second).arg(second - first)),
                 qPrintable(desk.words()));

        desk.click("Play again");
        desk.playUntilScored();
        endGame(desk);
        QVERIFY2(desk.words().contains(QStringLiteral("%1 points short of the record").arg(second - score())),
                 qPrintable(desk.words()));
        desk.click("High Scores");
        QCOMPARE(desk.find<QTreeWidget>()->topLevelItem(0)->toolTip(1), "Bronze");
        QCOMPARE(desk.find<QTreeWidget>()->topLevelItem(1)->toolTip(1), "");
    }

    void aRaceIsToldInSeconds()
    {
        const Result result{.table = {GameKind::Sprint, 40}, .ranked = true, .completed = true, .time = 132'500ms};
        QCOMPARE(ResultTexts::distance(result, {Medal::Silver, 120'000}), "12.5 s faster for Silver");
        Result failed = result;
        failed.completed = false;
        QCOMPARE(ResultTexts::distance(failed, {Medal::Bronze, 360'000}), "For Bronze: within 6:00");
    }

    void aLevelIsAnnouncedAndTurnsTheLandscape()
    {
        Desk desk(GameKind::Marathon);
        QSignalSpy scenery(&desk.window().navigator(), &Navigator::sceneryChanged);
        QCOMPARE(announcedUntil(desk, Effect::Kind::Level, [&] { return desk.game().level() == 2; }),
                 QStringList("Level 2"));
        desk.trigger("homeAction");
        QCOMPARE(scenery, QList<QVariantList>({{2}, {1}}));
    }

    void runsStayOnShowWhileTheyLast()
    {
        Desk desk(GameKind::Practice);
        Practice& practice = desk.context().session.practice();
        const auto drop = [&](const char* piece) {
            practice.setQueue(piece);
            Desk::tap(Qt::Key_Space);
            desk.wait(500ms);
            return desk.scene().streaks;
        };
        practice.setBoard(boardFrom({"XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX"}));
        QCOMPARE(drop("O"), QStringList());
        QCOMPARE(drop("O"), QStringList("2 in a row"));
        QCOMPARE(drop("O"), QStringList());

        practice.setBoard(boardFrom({"XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX"}));
        practice.setQueue("I");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Space})
            Desk::tap(key);
        desk.wait(500ms);
        QCOMPARE(drop("O"), QStringList("Back-to-back"));
    }

    void expertFiguresFoldAwayAndStayOpenOnceOpened()
    {
        Desk desk(GameKind::Marathon);
        desk.topOut();
        QVERIFY(!desk.words().contains("Wasteful moves"));
        desk.click("Details");
        desk.relaunch();
        desk.play(GameKind::Marathon);
        desk.topOut();
        QVERIFY(desk.words().contains("Wasteful moves"));
        desk.click("Hide details");
        QVERIFY(!desk.words().contains("Wasteful moves"));
    }

    void thePictureIsCopiedAndSavedOrTheFailureNamed()
    {
        Desk desk(GameKind::Marathon);
        desk.topOut();
        desk.click("Copy picture");
        const QImage copied = QApplication::clipboard()->image();
        QCOMPARE(copied.size(), Postcard::size);
        const QString path = desk.home.folder.filePath("我的 成绩.png");
        savePictureAs(desk, path);
        // The board: large letters are not drawn to the same pixels twice.
        const QRect lowerHalf = copied.rect().adjusted(0, copied.height() / 2, 0, 0);
        QCOMPARE(QImage(path).copy(lowerHalf).convertToFormat(copied.format()), copied.copy(lowerHalf));

        savePictureAs(desk, path + "/under a file.png");
        QVERIFY2(desk.words().contains("The picture was not saved.\nCannot save to"), qPrintable(desk.words()));
    }

    void aPicturesNameEndsAsItsContentsRequire()
    {
        Desk desk(GameKind::Marathon);
        desk.topOut();
        const auto formatOf = [&desk](const char* name) {
            QImageReader reader(desk.home.folder.filePath(name));
            reader.setDecideFormatFromContent(true);
            return reader.format();
        };
        for (const char* name : {"best 2027.1.1", "mum.JPG", "notes.txt"})
            savePictureAs(desk, desk.home.folder.filePath(name));
        QCOMPARE(formatOf("best 2027.1.1.png"), "png");
        QCOMPARE(formatOf("notes.txt.png"), "png");
        if (QImageReader::supportedImageFormats().contains("jpeg"))
            QCOMPARE(formatOf("mum.JPG"), "jpeg");
        else
            QCOMPARE(formatOf("mum.JPG.png"), "png");

        put(desk.home.folder.filePath("v1.1.png"), "precious");
        savePictureAs(desk, desk.home.folder.filePath("v1.1"));
        QVERIFY(desk.words().contains("Replace \"v1.1.png\"?"));
        QCOMPARE(contentsOf(desk.home.folder.filePath("v1.1.png")), "precious");
        desk.click("Replace");
        QCOMPARE(formatOf("v1.1.png"), "png");
    }
};

FANGKUAI_TEST(RewardsTest, QApplication)
#include "RewardsTest.moc"
