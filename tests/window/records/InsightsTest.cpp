#include "data/formats/ReplayFile.h"
#include "play/training/AssignmentRunner.h"
#include "play/training/Quiz.h"
#include "support/Mistakes.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/records/TrendChart.h"

#include <QHelpEvent>
#include <QLabel>
#include <QTabWidget>
#include <QToolTip>
#include <QTreeWidget>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr Table sprint{GameKind::Sprint, 40};

QString cellsOf(const QTreeWidgetItem& row, int from, int to)
{
    QStringList cells;
    for (int column = from; column <= to; ++column)
        cells << row.text(column);
    return cells.join('|');
}

QString figuresOf(const WindowDriver& driver, const char* chart)
{
    return driver.find(chart)->accessibleDescription();
}

/// Classic games that each score 100 more, and cover one hole less, than the one before.
void putImprovingGames(const Paths& paths, int games)
{
    History history(paths.history());
    for (int game = 1; game <= games; ++game) {
        const Result result{.id = QString::number(game),
                            .ranked = true,
                            .score = 100 * qint64{game},
                            .lines = 30,
                            .pieces = 100,
                            .time = 80s,
                            .keys = 400 - game};
        coach::Summary summary{.moves = 100, .accuracy = 50 + 2 * game};
        summary.byReason[indexOf(coach::Reason::CoversHole)] = games - game;
        QVERIFY(!history.add(result) && !history.addReview(result.id, summary));
    }
}

/// Lists a blocked well, of which a position is kept, then a hole and a buried hole, of which none is.
void openMistakes(WindowDriver& driver)
{
    coach::Review review;
    review.mistakes = {blockedWell(1), blockedWell(2)};
    review.mistakes.back().reason = coach::Reason::MissesQuad;
    driver.context().quiz.noteReview(review);
    driver.relaunch();

    History history(driver.home.paths.history());
    coach::Summary summary{.moves = 100, .accuracy = 50};
    for (int count = 3;
         const auto reason : {coach::Reason::BlocksWell, coach::Reason::CoversHole, coach::Reason::BuriesHole})
        summary.byReason[indexOf(reason)] = count--;
    QVERIFY(!history.add({.id = "1", .ranked = true, .score = 100, .lines = 30, .pieces = 100, .time = 80s}));
    QVERIFY(!history.addReview("1", summary));
    driver.clickThrough({"Records", "Insights"});
    driver.find<QTabWidget>()->setCurrentIndex(1);
    driver.find<QTreeWidget>()->setFocus();
}

void awaitBackgroundReview(const WindowDriver& driver)
{
    BackgroundReview& backgroundReview = driver.context().backgroundReview;
    backgroundReview.start();
    QTRY_VERIFY_WITH_TIMEOUT(backgroundReview.isIdle(), 60'000);
    driver.context().archive.finish();
    QCoreApplication::processEvents();
}

} // namespace

class InsightsTest : public QObject {
    Q_OBJECT

private slots:
    void anAxisHasRoundFiguresAroundItsData_data()
    {
        QTest::addColumn<Unit>("unit");
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        QTest::addColumn<QString>("labels");
        QTest::newRow("scores") << Unit::Points << 1200.0 << 5300.0 << "0 2,000 4,000 6,000";
        QTest::newRow("one score") << Unit::Points << 1000.0 << 1000.0 << "950 1,000 1,050";
        QTest::newRow("times") << Unit::Milliseconds << 61e3 << 104e3 << "1:00 1:15 1:30 1:45";
        QTest::newRow("speeds") << Unit::Rate << 1.1 << 1.4 << "1.1 1.2 1.3 1.4";
        QTest::newRow("perfect") << Unit::Accuracy << 100.0 << 100.0 << "94 96 98 100";
        QTest::newRow("no win") << Unit::Percent << 0.0 << 0.0 << "0% 1%";
        QTest::newRow("the first grade") << Unit::Grade << 0.0 << 0.0 << "9 8";
    }

    void anAxisHasRoundFiguresAroundItsData()
    {
        QFETCH(Unit, unit);
        QFETCH(double, low);
        QFETCH(double, high);
        QLocale::setDefault(QLocale::English);
        const Axis axis = Axis::covering(low, high, 3, unit);
        QStringList labels;
        for (int line = 0; line <= axis.steps; ++line)
            labels << InsightTexts::roundFigure(axis.figureAt(line), unit);
        QTEST(labels.join(' '), "labels");
    }

    void anAxisFitsAnyDataInAnyRoom()
    {
        for (const Unit unit : {Unit::Points, Unit::Milliseconds, Unit::Rate}) {
            for (const double low : {-5.0, 0.0, 0.97, 59'999.0, 9e18}) {
                for (const int room : {-1, 2, 6}) {
                    const Axis axis = Axis::covering(low, low + 3, room, unit);
                    QVERIFY(axis.steps >= 1 && axis.steps <= std::max(room, 2));
                    QVERIFY(low < 0 || (axis.shareOf(low) >= 0 && axis.shareOf(low + 3) <= 1));
                }
            }
        }
    }

    void eachChartGivesItsRecentAverageAndItsBest()
    {
        const WindowDriver driver;
        putImprovingGames(driver.home.paths, 12);
        driver.clickThrough({"Records", "Insights"});
        QCOMPARE(figuresOf(driver, "resultChart"), "750 average of last 10\nBest: 1,200");
        QCOMPARE(figuresOf(driver, "speedChart"), "1.25 average of last 10\nBest: 1.25");
        QVERIFY(figuresOf(driver, "keysChart").endsWith("Best: 3.88"));
        QCOMPARE(figuresOf(driver, "accuracyChart"), "65 average of last 10\nBest: 74");

        QHelpEvent pointAtFirst(QEvent::ToolTip, {1, 50}, {});
        QCoreApplication::sendEvent(driver.find("resultChart"), &pointAtFirst);
        QVERIFY(QToolTip::text().startsWith("Game 1 · ") && QToolTip::text().endsWith("Best: 100"));
    }

    void itOpensWhereThereIsSomethingToSee()
    {
        const WindowDriver driver(GameKind::Marathon);
        putImprovingGames(driver.home.paths, 2);
        driver.window().navigator().go(RecordsTab::Insights);
        QTRY_VERIFY(driver.find("resultChart"));
        QVERIFY(figuresOf(driver, "resultChart").endsWith("Best: 200"));
    }

    void itSaysWhyGamesAreNotCharted()
    {
        WindowDriver driver(GameKind::Sprint);
        driver.topOut();
        driver.window().navigator().go(RecordsTab::Insights);
        QTRY_VERIFY(driver.words().contains("too short to chart"));
    }

    void aKindOfMistakeLeadsToItsPositionsAndBack()
    {
        WindowDriver driver;
        openMistakes(driver);
        QVERIFY(driver.words().contains("Retry 2 positions"));
        WindowDriver::tap(Qt::Key_Down);
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.context().quiz.questions().size(), 1);
        QVERIFY(driver.context().quiz.question().problem == quadProblem(1));
        driver.click("‹ Insights");
        QVERIFY(driver.find<QTreeWidget>()->hasFocus());
        for (const char* button : {"Retry 1 position", "Lesson: Keep the well open"}) {
            WindowDriver::tap(Qt::Key_Tab);
            QCOMPARE(focusedText(), button);
        }
    }

    void aKindWithNoPositionsLeadsToItsDrillAndBack()
    {
        WindowDriver driver;
        openMistakes(driver);
        WindowDriver::tap(Qt::Key_Down);
        const AssignmentRunner& runner = driver.context().assignmentRunner;
        for (const Assignment& drill : {Assignment(assignments::Lesson::withId("no-holes").value()),
                                        Assignment(assignments::Puzzles{exercises::PuzzleKind::Dig})}) {
            WindowDriver::tap(Qt::Key_Down);
            QVERIFY(driver.words().contains("No positions to retry"));
            WindowDriver::tap(Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(driver.words().contains("‹ Insights"), patience);
            QVERIFY(runner.current().assignment == drill);
            WindowDriver::tap(Qt::Key_Escape);
        }
    }

    void mistakesAreComparedOnceThereAreEnoughGames()
    {
        for (const int games : {7, 12}) {
            const WindowDriver driver;
            putImprovingGames(driver.home.paths, games);
            driver.clickThrough({"Records", "Insights"});
            driver.find<QTabWidget>()->setCurrentIndex(1);
            const auto* rates = driver.find<QTreeWidget>();
            QCOMPARE(rates->topLevelItemCount(), 2);
            QCOMPARE(rates->isColumnHidden(3), games == 7);
            QVERIFY(
                driver.words().contains(games == 7 ? "It takes 3 more games" : "last 6 games against the 6 before"));
            if (games == 12)
                QCOMPARE(cellsOf(*rates->topLevelItem(1), 1, 3), "8.50|2.50|↓ Rarer");
        }
    }

    void theAccuracyArrivesOnTheResultAndMovesNothing()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        const auto* accuracy = driver.find<QLabel>("accuracy");
        QCOMPARE(accuracy->text(), "Accuracy …");
        const auto places = [&] {
            QList<QRect> all;
            for (const char* name : {"panel", "accuracy", "playAgain"})
                all.append(driver.find(name)->geometry());
            return all;
        };
        const QList<QRect> before = places();
        awaitBackgroundReview(driver);
        const int stored = storedHistory(driver.home.paths).first().review.value().accuracy;
        QCOMPARE(accuracy->text(), QString("Accuracy %1").arg(stored));
        QCOMPARE(places(), before);
    }

    void anOpenDialogTakesInALateReview()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(Statistics::leastPieces);
        driver.context().session.endGame();
        driver.trigger("statisticsAction");
        QCOMPARE(figuresOf(driver, "accuracyChart"), "Shows after your next full game.");
        awaitBackgroundReview(driver);
        QVERIFY(figuresOf(driver, "accuracyChart").contains(" first game\nBest: "));
    }

    void recordsOfSprintShowPiecesSpeedAndFinesse()
    {
        Playthrough played(Setup::of(GameKind::Sprint, 1));
        playTidily(played, 200);
        Result older = Result::of(played.match(), "with-replay", {});
        const int clean = older.pieces - older.finesseFaults.value();
        older.ranked = true;
        older.keys = older.finesseFaults = std::nullopt;
        QVERIFY(older.counts());
        Result result{.id = "old", .table = sprint, .ranked = true, .completed = true, .pieces = 300, .time = 150s};

        WindowDriver driver(GameKind::Sprint);
        Archive& archive = driver.context().archive;
        archive.file({older, replayText(played.replay())});
        archive.file({result, "no replay"});
        result.id = "new";
        result.time = 120s;
        result.keys = 900;
        result.finesseFaults = 1;
        archive.file({result, "no replay"});
        driver.trigger("highScoresAction");

        const auto* scores = driver.find<QTreeWidget>();
        QCOMPARE(cellsOf(*scores->headerItem(), 2, 6), "Time|Pieces|Speed|Finesse|Date");
        QCOMPARE(scores->topLevelItem(0)->text(5), QString("%1%").arg(100 * clean / older.pieces));
        QCOMPARE(cellsOf(*scores->topLevelItem(1), 2, 5), "2:00.000|300|2.50|99%");
        QCOMPARE(scores->topLevelItem(1)->toolTip(5), "2.50 pieces a second\n3.00 keys a piece\n1 wasteful move");
        QCOMPARE(cellsOf(*scores->topLevelItem(2), 2, 5), "2:30.000|300|2.00|–");
    }
};

FANGKUAI_TEST(InsightsTest, QApplication)
#include "InsightsTest.moc"
