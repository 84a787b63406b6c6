#include "data/formats/FumenReplay.h"
#include "data/import/Samples.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/kit/MatchView.h"
#include "window/viewer/MistakesPanel.h"
#include "window/viewer/RoundsPage.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

void open(WindowDriver& driver, const QByteArray& bytes)
{
    const QString path = driver.home.paths.savedGames() + "/../last night.ttrm";
    put(path, bytes);
    driver.dropFile(path);
}

const TranscriptCursor& cursorOf(const WindowDriver& driver)
{
    return driver.context().replayPlayer.transcriptCursor().value();
}

QString rowOf(const QTreeWidget& list, int row)
{
    QStringList cells;
    for (int column = 0; column < list.columnCount(); ++column)
        cells << list.topLevelItem(row)->text(column);
    return cells.join('|');
}

bool finishesReview(const WindowDriver& driver)
{
    return QTest::qWaitFor([&] { return driver.find("accuracy") && driver.find("accuracy")->isEnabled(); }, patience);
}

Statistics statisticsOf(WindowDriver& driver)
{
    std::optional<Statistics> statistics;
    driver.context().archive.readStatistics(&driver.window(),
                                            [&](const auto& read) { statistics = std::get<Statistics>(read); });
    driver.wait(0ms);
    return statistics.value();
}

} // namespace

/// Games that were played elsewhere, from the dropped file to playing on.
class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void aLostRoundIsFoundAndPlayedAgainAgainstTheSameGarbage()
    {
        WindowDriver driver;
        open(driver, importSample("league.ttrm"));
        const QTreeWidget& rounds = *driver.find<QTreeWidget>("rounds");
        QCOMPARE(rounds.topLevelItemCount(), 2);
        QCOMPARE(rowOf(rounds, 0), "1|lotus|0:14|76.3 · 4.88|46.6 · 2.97");
        driver.click("See where it was lost");
        QVERIFY(!cursorOf(driver).game().isWinner && !driver.context().replayPlayer.isPlaying());
        QVERIFY(driver.scene().caption.contains("The last safe moment"));
        QVERIFY(driver.find<MatchView>()->rivalBoard().isVisible() && driver.scene().shape.hasMeter);
        for (const char* label : {"Attack a minute", "Pieces a second", "Back-to-back"})
            QVERIFY2(!driver.figure(label).isEmpty(), label);

        const Transcript transcript = cursorOf(driver).transcript();
        const std::size_t turn = transcript.turningPoint()->turn;
        driver.click("Play from here");
        driver.wait(2s);
        QCOMPARE(driver.game().rules().set, rulesets::league);
        const auto playRecorded = [&] {
            for (std::size_t index = turn; index < turn + 4; ++index) {
                QCOMPARE(driver.game().board(), transcript.turns[index].problem.board);
                if (transcript.turns[index].played.useHold)
                    WindowDriver::tap(Action::Hold);
                QVERIFY(driver.context().practiceMode.practice.place(transcript.turns[index].played.placement));
            }
        };
        playRecorded();
        QCOMPARE_GT(driver.game().garbage().raisedRows(), 0);
        WindowDriver::tap(Qt::Key_U);
        QCOMPARE(driver.game().board(), transcript.turns[turn + 3].problem.board);
        WindowDriver::tap(Qt::Key_R);
        playRecorded();

        driver.click("Back to the replay");
        QCOMPARE(cursorOf(driver).now(), transcript.turns[turn].appearedAt);
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<RoundsPage>());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.window().navigator().isAtHome());
        QVERIFY(!driver.context().replayPlayer.transcriptCursor());
    }

    void aGameAloneLeadsWithWhatItWasPlayedFor()
    {
        WindowDriver driver;
        open(driver, importSample("old-levels.ttr"));
        WindowDriver::tap(Qt::Key_End);
        QCOMPARE(driver.scene().figures.first().label, "Score");
        QCOMPARE(driver.figure("Score"), "12,274");
        open(driver, importSample("race.ttr"));
        QCOMPARE(driver.scene().figures.first().label, "Time");
    }

    void playingOnLeavesThePracticeBoardAlone()
    {
        WindowDriver driver(GameKind::Practice);
        driver.placeTidily(3);
        const Board board = driver.game().board();
        open(driver, importSample("race.ttr"));
        driver.wait(2s);
        driver.click("Play from here");
        QVERIFY(driver.game().board() != board);
        driver.play(GameKind::Practice);
        QCOMPARE(driver.game().board(), board);
        QVERIFY(!driver.words().contains("Back to the replay"));
    }

    void eitherPlayerIsReviewedAndNothingOfTheirsIsKept()
    {
        WindowDriver driver;
        open(driver, importSample("old-match.ttrm"));
        driver.clickThrough({"Watch", "Ask the coach"});
        QVERIFY(finishesReview(driver));
        const auto allMistakes = [&] {
            driver.find<QTabBar>()->setCurrentIndex(1);
            return driver.find<MistakesPanel>()->mistakes();
        };
        const std::vector<coach::Mistake> first = allMistakes();
        driver.click("Other player");
        QVERIFY(finishesReview(driver));
        QCOMPARE(driver.scene().title, "heron");
        QVERIFY(allMistakes() != first);

        open(driver, importSample("league.ttrm"));
        driver.clickThrough({"Watch", "Ask the coach"});
        QVERIFY(finishesReview(driver));
        driver.click("Learn from your mistakes");
        Quiz& quiz = driver.context().quiz;
        QCOMPARE(quiz.board().game().rules().set, rulesets::league);
        for (; quiz.state() != Quiz::State::Done; quiz.goOn())
            quiz.showVariation(); // That counts as a failure, which would make a reminder of the player's own mistake.
        QVERIFY(driver.context().progressStore.learning().reminders.all().isEmpty());
        QVERIFY(statisticsOf(driver).imported.isEmpty());
    }

    void thePlayersOwnGamesCountOnceAndTheNameIsRemembered()
    {
        WindowDriver driver;
        open(driver, importSample("league.ttrm"));
        driver.click("Is this you?");
        QVERIFY(driver.words().contains("Are you lotus?"));
        driver.click("That is me");
        QTRY_COMPARE_WITH_TIMEOUT(statisticsOf(driver).importedAs("lotus").games, 2, patience);
        QVERIFY(!driver.context().progressStore.learning().reminders.all().isEmpty());

        driver.relaunch();
        open(driver, importSample("league.ttrm"));
        QVERIFY(driver.words().contains("This is me"));
        QVERIFY(driver.context().importReview.isIdle());
        open(driver, importSample("race.ttr").replace("lotus", "LOTUS"));
        QTRY_COMPARE_WITH_TIMEOUT(statisticsOf(driver).importedAs("lotus").games, 3, patience);
        QCOMPARE(statisticsOf(driver).games, 0);

        driver.trigger("statisticsAction");
        QTRY_COMPARE(driver.find<QListWidget>("tables")->currentItem()->text(), "Imported games");
        QVERIFY(driver.words().contains("3 games"));
        const Trend attack = statisticsOf(driver).importedAs("lotus").trends[indexOf(Measure::Attack)];
        QCOMPARE(attack.games(), 2);
        QCOMPARE(qRound(attack.points.last().average), 90); // The two rounds had 76.3 and 103.7.
        WindowDriver::tap(Qt::Key_Escape);
        driver.click("This is me");
        QCOMPARE(driver.options().onlineName, "");
        driver.trigger("statisticsAction");
        driver.wait(0ms);
        QVERIFY(driver.find<QListWidget>("tables")->findItems("Imported games", Qt::MatchExactly).isEmpty());
    }

    void aRefusedGameSaysWhyAndTheOthersOpen()
    {
        WindowDriver driver;
        QByteArray bytes = importSample("league.ttrm").replace("lotus", "<b>%1</b>");
        open(driver, bytes.insert(bytes.indexOf("\"seed\""), R"("kickset":"<i>",)"));
        QVERIFY(rowOf(*driver.find<QTreeWidget>("rounds"), 0).contains("Refused"));
        const QLabel& note = *driver.find<QLabel>("note");
        QVERIFY(note.text().startsWith("The game of <b>%1</b> is refused.")
                && note.text().contains("kickset set to \"<i>\""));
        QCOMPARE(note.textFormat(), Qt::PlainText);
        driver.click("Watch");
        QCOMPARE(driver.scene().title, "heron");
        QVERIFY(!driver.find<MatchView>()->rivalBoard().isVisible());

        open(driver, importSample("race.ttr").replace("\"seed\"", R"("boardheight":50,"seed")"));
        QVERIFY(driver.showsDialog() && driver.words().contains("10 × 50"));
    }

    void aPastedFumenCanBeReviewed()
    {
        Playthrough played(Setup::of(GameKind::Sprint, 3));
        playTidily(played, 12);
        WindowDriver driver(GameKind::Practice);
        QApplication::clipboard()->setText(FumenReplay::of(played.replay(), {}).text);
        WindowDriver::tap(Qt::Key_V, Qt::ControlModifier);
        driver.click("Watch and review it");
        QVERIFY(finishesReview(driver));
        QCOMPARE(cursorOf(driver).transcript().turns.size(), 12U);
        QVERIFY(!driver.words().contains("Is this you?"));
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.context().practiceMode.pager.isOpen());
    }
};

FANGKUAI_TEST(ImportTest, QApplication)
#include "ImportTest.moc"
