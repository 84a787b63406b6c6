#include "data/formats/Fumen.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/WindowDriver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QProgressBar>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Board openerBoard()
{
    return boardFrom({"LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"});
}

bool studyEnds(const WindowDriver& driver)
{
    return QTest::qWaitFor([&] { return !driver.context().practiceMode.study.isWorking(); }, 60'000);
}

void openOdds(const WindowDriver& driver, const StartingPosition& position)
{
    driver.context().practiceMode.practice.load(position);
    driver.clickThrough({"Solve", "Odds and all solutions…"});
}

void askAbout(const WindowDriver& driver, const QString& pattern)
{
    driver.find<QLineEdit>("pattern")->setFocus();
    driver.find<QLineEdit>("pattern")->selectAll();
    WindowDriver::type(pattern);
    WindowDriver::tap(Qt::Key_Return);
}

void clickRow(const WindowDriver& driver, int row)
{
    const auto* list = driver.find<QListView>("list");
    driver.clickAt(list->viewport()->mapTo(&driver.window(), list->visualRect(list->model()->index(row, 0)).center()));
}

} // namespace

class OddsPageTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardGetsItsOddsAndAClickPlaysASolution()
    {
        WindowDriver driver(GameKind::Practice);
        openOdds(driver, {.board = openerBoard(), .heldPiece = PieceType::I});
        QCOMPARE(driver.find<QLineEdit>("pattern")->text(), "I,*p4");
        QVERIFY(studyEnds(driver));
        QVERIFY2(driver.words().contains("84.64%\nA perfect clear with 711 of 840 queues"), qPrintable(driver.words()));

        driver.click("63 solutions");
        driver.click("Copy as fumen");
        const auto pages = std::get<std::vector<FumenPage>>(Fumen::readPages(QApplication::clipboard()->text()));
        QCOMPARE(pages.size(), 63U);
        QVERIFY(std::ranges::all_of(pages, [](const FumenPage& page) { return page.board.fullRows().count() == 4; }));
        QVERIFY2(pages.front().comment.contains("/840) saves "), qPrintable(pages.front().comment));

        clickRow(driver, 2);
        QCOMPARE(driver.state(), State::Running);
        QVERIFY(driver.words().contains("Step 1 of 4"));
        driver.wait(4s);
        QVERIFY(driver.game().board() == Board());

        // The list is as it was left, though the board is now empty.
        driver.click("Odds and all solutions…");
        QCOMPARE(driver.find<QListView>("list")->currentIndex().row(), 2);
        WindowDriver::tap(Qt::Key_Return);
        driver.wait(1s);
        driver.click("Previous step");
        driver.wait(4s);
        QVERIFY(driver.words().contains("Step 1 of 4"));
    }

    void aCopiedSolutionLeadsBackToItsBoardAndAnotherMoveToTheNewOne()
    {
        WindowDriver driver(GameKind::Practice);
        openOdds(driver, {.board = boardFrom({"XXXXXXXOOL", "XXXXXXXOOL", "XXXXXXXJLL", "XXXXXXXJJJ"})});
        QVERIFY(studyEnds(driver));
        const OddsStudy& study = driver.context().practiceMode.study;
        QVERIFY(study.board() == boardFrom(repeated("XXXXXXX...", 4)));

        WindowDriver::tap(Qt::Key_Down);
        WindowDriver::tap(Qt::Key_Return);
        QVERIFY(driver.words().contains("Step 1 of 3"));
        WindowDriver::tap(Qt::Key_Space);
        driver.click("Odds and all solutions…");
        QVERIFY(study.board() == driver.game().board());
        WindowDriver::tap(Qt::Key_Escape);
        driver.wait(0ms);
        QCOMPARE(driver.state(), State::Running);
    }

    void aFailingQueueIsCopiedOrPutOnTheBoard()
    {
        const WindowDriver driver(GameKind::Practice);
        const Board board = boardFrom(repeated("XXXXXX....", 2));
        openOdds(driver, {.board = board});
        auto* rows = driver.find<QComboBox>("rows");
        QCOMPARE(rows->currentText(), "4 lines");
        rows->setFocus();
        WindowDriver::tap(Qt::Key_Up);
        QCOMPARE(driver.find<QLineEdit>("pattern")->text(), "*p3");
        askAbout(driver, "o[os][tz]");
        QVERIFY(studyEnds(driver));
        driver.clickThrough({"2 queues fail", "Copy"});
        QCOMPARE(QApplication::clipboard()->text(), "OST\nOSZ");
        driver.find<QLineEdit>("pattern")->setFocus();
        driver.find<QLineEdit>("pattern")->selectAll();
        WindowDriver::tap(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(driver.find<QLineEdit>("pattern")->text(), "OST;OSZ");
        clickRow(driver, 1);
        QVERIFY(driver.game().board() == board);
        QVERIFY(lettersOf(driver.game().knownPieces()).starts_with("OSZ"));
    }

    void longWorkCanBeStoppedAndFaultsAreNamed()
    {
        const WindowDriver driver(GameKind::Practice);
        openOdds(driver, {});
        QCOMPARE(driver.find<QLineEdit>("pattern")->text(), "*p7,*p4");
        QVERIFY(driver.find<QProgressBar>());
        driver.click("Stop");
        QVERIFY(driver.words().contains("Stopped.") && !driver.find<QProgressBar>());

        askAbout(driver, "T,Q");
        QVERIFY(driver.words().contains("\"Q\" in the pattern"));
        askAbout(driver, "*p4");
        QVERIFY(studyEnds(driver));
        QVERIFY(driver.words().contains("too short: the board takes 10 pieces"));

        askAbout(driver, "*p4,*p7");
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(!driver.context().practiceMode.study.isWorking());
        openOdds(driver, {.board = boardFrom({"X........."})});
        QVERIFY(driver.words().contains("odd number of cells"));
    }
};

FANGKUAI_TEST(OddsPageTest, QApplication)
#include "OddsPageTest.moc"
