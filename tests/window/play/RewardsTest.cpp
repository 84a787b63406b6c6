#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/kit/PetalShower.h"
#include "window/play/ResultCard.h"
#include "window/play/ResultPicture.h"
#include "window/text/ResultTexts.h"

#include <QApplication>
#include <QClipboard>
#include <QImageReader>
#include <QPushButton>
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
    driver.chooseMore("Save picture…");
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
        QVERIFY2(driver.words().contains(QStringLiteral("Next goal: %1 points").arg(first + 10)),
                 qPrintable(driver.words()));

        driver.click("Play again");
        QCOMPARE(driver.figure("Best"), QString::number(first));
        const auto score = [&] { return driver.game().tally().score; };
        QCOMPARE(announcedUntil(driver, Effect::Kind::Record, [&] { return score() > first; }),
                 QStringList("NEW BEST"));
        QCOMPARE(announcedUntil(driver, Effect::Kind::Medal, [&] { return score() >= 100; }), QStringList("Bronze"));
        QVERIFY(QStringList({"120", "150"}).contains(driver.figure("Next goal")));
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
        driver.chooseMore("High Scores");
        QCOMPARE(driver.find<QTreeWidget>()->topLevelItem(0)->toolTip(1), "Bronze");
        QCOMPARE(driver.find<QTreeWidget>()->topLevelItem(1)->toolTip(1), "");
    }

    void aRacesGoalIsToldAsATime()
    {
        Translations plurals;
        plurals.use(*languageOfCode("en"));
        constexpr Table sprint{GameKind::Sprint, 40};
        QCOMPARE(ResultTexts::target(sprint, {360'000, Medal::Bronze}), "For Bronze: within 6 minutes");
        QCOMPARE(ResultTexts::target(sprint, {85'000}), "Next goal: within 1:25");
        QCOMPARE(ResultTexts::target(sprint, {4'400}), "Next goal: within 0:04.4");
    }

    void aRaceShowsItsGoalAndAnUnrankedGameShowsNone()
    {
        WindowDriver driver;
        driver.context().archive.file(
            {{.id = "a", .table = {GameKind::Sprint, 40}, .ranked = true, .completed = true, .time = 53s}, {}});
        driver.play(GameKind::Sprint);
        QCOMPARE(driver.figure("Best"), "0:53.000");
        QCOMPARE(driver.figure("For Jade"), "0:50");

        driver.play(GameKind::Classic);
        QCOMPARE(driver.figure("Next goal"), "10");
        WindowDriver::tap(Qt::Key_H);
        driver.click("Show hint");
        QCOMPARE(driver.figure("Next goal"), "");
    }

    void aResultHasFourButtonsAndCelebratesOnlyAWinOrABest()
    {
        WindowDriver driver(GameKind::Marathon);
        const auto check = [&driver](bool celebrates) {
            const QList buttons = driver.find<ResultCard>()->findChildren<QPushButton*>();
            QCOMPARE(std::ranges::count_if(buttons, &QWidget::isVisible), 4);
            QCOMPARE(driver.find<PetalShower>() != nullptr, celebrates);
        };
        driver.topOut();
        check(false);
        driver.play(GameKind::Classic);
        driver.playUntilScored();
        driver.topOut();
        check(true);
        driver.waitOutMashGuard();
        WindowDriver::tap(Qt::Key_Tab);
        QCOMPARE(focusedText(), "Play again");
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.state(), State::Over);
        driver.play(GameKind::Sprint);
        QVERIFY(!driver.find<PetalShower>());
        driver.topOut();
        check(false);
        for (const Seat loser : allSeats) {
            driver.play(GameKind::Versus);
            driver.loseMatch(loser);
            check(loser == Seat::Second);
        }
        driver.context().preferences.set(&Options::reducedMotion, true);
        driver.play(GameKind::Versus);
        driver.loseMatch(Seat::Second);
        check(false);
    }

    void aDoubleClickLeavesTheMenuOpen()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        driver.find<QAbstractButton>("more")->click();
        QWidget* menu = QApplication::activePopupWidget();
        QTest::mouseDClick(menu, Qt::LeftButton, {}, {5, -10});
        QVERIFY(menu->isVisible());
        menu->close();
        QCOMPARE(focusedText(), "Play again");
    }

    void thePictureClaimsNoLinesThatWereNotCleared()
    {
        const Match match(Setup::ofVariant(GameKind::Marathon, 150));
        Result result = Result::of(match, {}, {});
        QCOMPARE((ResultPicture{match, result}.title()), "Marathon");
        result.completed = true;
        QVERIFY((ResultPicture{match, result}.title()).contains("150"));
    }

    void aLevelIsAnnouncedAndTurnsTheLandscape()
    {
        WindowDriver driver(GameKind::Marathon);
        QList<Vista> scenery;
        const QObject listener;
        connect(&driver.window().navigator(), &Navigator::sceneryChanged, &listener,
                [&](Vista vista) { scenery.append(vista); });
        QCOMPARE(announcedUntil(driver, Effect::Kind::Level, [&] { return driver.game().level() == 2; }),
                 QStringList("Level 2"));
        driver.trigger("homeAction");
        QCOMPARE(scenery, QList<Vista>({2, 1}));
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
        driver.chooseMore("Details");
        driver.relaunch();
        driver.play(GameKind::Marathon);
        driver.topOut();
        QVERIFY(driver.words().contains("Wasteful moves"));
        driver.chooseMore("Hide details");
        QVERIFY(!driver.words().contains("Wasteful moves"));
    }

    void thePictureIsCopiedAndSavedOrTheFailureNamed()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        driver.chooseMore("Copy picture");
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
