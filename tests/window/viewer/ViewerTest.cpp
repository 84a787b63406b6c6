#include "data/content/OpenerBook.h"
#include "data/formats/Fumen.h"
#include "data/formats/FumenReplay.h"
#include "data/formats/ReplayFile.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/home/HomePage.h"
#include "window/kit/VariationScene.h"
#include "window/play/PauseCard.h"
#include "window/play/ResultCard.h"
#include "window/text/CoachTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/ReviewTexts.h"
#include "window/viewer/MistakesPanel.h"
#include "window/viewer/MomentList.h"
#include "window/viewer/ReferenceRace.h"
#include "window/viewer/ReviewPanel.h"
#include "window/viewer/Timeline.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>
#include <QToolTip>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

int outlinedTiles(const Scene& scene)
{
    int count = 0;
    for (const auto& row : scene.tiles)
        count += static_cast<int>(std::ranges::count_if(row, &Tile::outlined));
    return count;
}

const Match& watched(const WindowDriver& driver)
{
    return driver.context().replayPlayer.replayCursor().match();
}

/// The computer thinks in real time, while the game's clock is ours.
bool playsOn(WindowDriver& driver, Seat seat, int pieces)
{
    return QTest::qWaitFor(
        [&] {
            driver.wait(100ms);
            return driver.game(seat).tally().pieces >= pieces;
        },
        60'000);
}

/// Drops every fourth piece where it covers most, and waits for the coach to show the worst of that.
bool reviewsABadGame(WindowDriver& driver)
{
    driver.resize({920, 680});
    Playthrough game(Setup::of(GameKind::Marathon, 3));
    playTidily(game, 10);
    misjudge(game, 5);
    put(driver.home.folder.filePath("bad.fkreplay"), replayText(game.replay()));
    driver.dropFile(driver.home.folder.filePath("bad.fkreplay"));
    driver.click("Ask the coach");
    return QTest::qWaitFor([&] { return driver.find("explanation") != nullptr; }, patience);
}

MistakesPanel& allMistakes(WindowDriver& driver)
{
    driver.find<QTabBar>()->setCurrentIndex(1);
    driver.wait(0ms);
    return *driver.find<MistakesPanel>();
}

Tile tileAt(const WindowDriver& driver, Point p)
{
    return driver.scene().tiles.at(p.y).at(p.x);
}

} // namespace

/// Continuing, replays and the coach.
class ViewerTest : public QObject {
    Q_OBJECT

private slots:
    void aGameComesBackPausedWholeAndRanked()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(12);
        WindowDriver::tap(Qt::Key_C);
        driver.wait(1500ms);
        const std::string before = stateOf(driver.engine().match());

        driver.relaunch();
        QVERIFY(driver.words().contains("Continue"));
        WindowDriver::tap(Qt::Key_Return);
        QVERIFY(driver.find<PauseCard>());
        QCOMPARE(stateOf(driver.engine().match()), before);

        WindowDriver::tap(Qt::Key_Return);
        driver.waitForCountdown();
        driver.topOut();
        driver.relaunch();
        QVERIFY(!driver.words().contains("Continue"));
        QCOMPARE(driver.records({GameKind::Marathon, 150}).size(), 1);
    }

    void aNewGameOfTheSameKindAsksBeforeItDiscardsAScore()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.playUntilScored();
        driver.relaunch();
        driver.play(GameKind::Marathon);
        QVERIFY(driver.words().contains("Go on with your last game?"));
        QCOMPARE(focusedText(), "Continue it");
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<HomePage>());
        QVERIFY(driver.context().session.savedGame());

        driver.play(GameKind::Marathon);
        driver.click("Start a new game");
        QCOMPARE(driver.scene().title, "Marathon");
        driver.relaunch();
        QVERIFY(!driver.context().session.savedGame());
    }

    void launchingIntoAGameKeepsASavedOneThatHasAScore()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.playUntilScored();
        driver.relaunch([&] {
            Services services(driver.home.paths, driver.clock);
            services.context().session.playAtLaunch(GameKind::Classic);
            finishSaving(services.context());
        });
        QVERIFY(driver.context().session.savedGame());
        QCOMPARE(driver.context().session.savedGame()->match().setup().kind, GameKind::Marathon);
    }

    void watchingAReplayChangesNothing()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(5);
        driver.topOut();
        const QByteArray scores = contentsOf(driver.home.paths.scores());
        const QByteArray history = contentsOf(driver.home.paths.history());

        driver.chooseMore("Replay");
        WindowDriver::tap(Qt::Key_End);
        QCOMPARE(stateOf(watched(driver)), stateOf(driver.engine().match()));
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<ResultCard>());
        QCOMPARE(contentsOf(driver.home.paths.scores()), scores);
        QCOMPARE(contentsOf(driver.home.paths.history()), history);
    }

    void theViewerPlaysAtItsSpeedAndStepsByPieces()
    {
        WindowDriver driver;
        driver.dropFile(testFilePath("golden/sprint.fkreplay"));
        ReplayPlayer& player = driver.context().replayPlayer;
        WindowDriver::tap(Qt::Key_Up);
        driver.clock.jump(100ms);
        player.catchUp();
        QCOMPARE(player.replayCursor().now(), 200ms);

        WindowDriver::tap(Qt::Key_Home);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
            WindowDriver::tap(key);
        QCOMPARE(watched(driver).game().tally().pieces, 2);
        QVERIFY(!player.isPlaying());
    }

    void aReplayIsCopiedAsAFumenByKeysOrMouse()
    {
        WindowDriver driver;
        driver.dropFile(testFilePath("golden/sprint.fkreplay"));
        const QString whole = FumenReplay::of(driver.context().replayPlayer.replayCursor().replay()).text;
        QClipboard* clipboard = QApplication::clipboard();
        clipboard->clear();
        WindowDriver::tap(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(clipboard->text(), whole);
        QCOMPARE(QToolTip::text(), "Copied");

        clipboard->clear();
        driver.click("Copy as fumen");
        QTRY_COMPARE(clipboard->text(), whole);

        // A gamepad sends these keys.
        clipboard->clear();
        for (int i = 0; i < 10 && !driver.find<QPushButton>("copy")->hasFocus(); ++i)
            WindowDriver::tap(Qt::Key_Tab);
        WindowDriver::tap(Qt::Key_Return);
        QTRY_COMPARE(clipboard->text(), whole);
    }

    void theViewersButtonsFitASmallWindow()
    {
        WindowDriver driver;
        driver.dropFile(testFilePath("golden/versus.fkreplay"));
        for (const char* language : {"zh_CN", "en"}) {
            driver.trigger(language);
            driver.resize({640, 440});
            QCOMPARE(driver.window().width(), 640);
            const QWidget* transport = driver.find("transport");
            QVERIFY2(transport->minimumSizeHint().width() <= transport->width(), language);
        }
    }

    void playFromHereKeepsTheQueueAndIsUnranked()
    {
        WindowDriver driver;
        driver.dropFile(testFilePath("golden/marathon.fkreplay"));
        for (int i = 0; i < 4; ++i)
            WindowDriver::tap(Qt::Key_Right);
        const std::vector<Preview> queue = driver.scene().previews;
        driver.click("Play from here");
        driver.waitForCountdown();
        QCOMPARE(driver.state(), State::Running);
        QCOMPARE(driver.game().tally().pieces, 4);
        QVERIFY(driver.scene().previews == queue);
        QCOMPARE(driver.scene().subtitle, "Not ranked");
    }

    void aBadFileIsExplainedAndTheGameStays()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(3);
        put(driver.home.folder.filePath("letter.txt"), "Dear Sir,");
        driver.dropFile(driver.home.folder.filePath("letter.txt"));
        QVERIFY(driver.words().contains("This is not a Fangkuai replay."));
        driver.click("OK");
        QVERIFY(driver.find<PauseCard>());
        QCOMPARE(driver.game().tally().pieces, 3);
    }

    void aCutReplayPlaysToTheCutAndSaysSo()
    {
        WindowDriver driver;
        const QByteArray whole = contentsOf(testFilePath("golden/sprint.fkreplay"));
        put(driver.home.folder.filePath("cut.fkreplay"), whole.left(whole.size() / 2));
        driver.dropFile(driver.home.folder.filePath("cut.fkreplay"));
        WindowDriver::tap(Qt::Key_End);
        QVERIFY(watched(driver).game().tally().pieces > 0);
        QVERIFY(driver.scene().caption.contains("cut short"));
    }

    void theFirstHintOfAGameSaysBeforehandThatItUnranks()
    {
        WindowDriver driver(GameKind::Marathon);
        WindowDriver::tap(Qt::Key_H);
        QVERIFY(driver.words().contains("not ranked"));
        driver.click("Go back");
        QVERIFY(driver.engine().match().isRanked());

        driver.trigger("hintAction");
        driver.click("Show hint");
        driver.waitForCountdown();
        QTRY_COMPARE(outlinedTiles(driver.scene()), 4);
        QVERIFY(!driver.engine().match().isRanked());
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(outlinedTiles(driver.scene()), 0);

        driver.topOut();
        QVERIFY(driver.records({GameKind::Marathon, 150}).isEmpty());
        driver.click("Play again");
        WindowDriver::tap(Qt::Key_H);
        QVERIFY(driver.showsDialog());
    }

    void inPracticeTheHintCanStayOn()
    {
        const WindowDriver driver(GameKind::Practice);
        driver.click("Always show a hint");
        for (int i = 0; i < 2; ++i) {
            QTRY_COMPARE(outlinedTiles(driver.scene()), 4);
            WindowDriver::tap(Qt::Key_Space);
        }
    }

    void aMistakeStandsOnTheBoardBesideTheBetterMove()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        const MistakesPanel& panel = *driver.find<MistakesPanel>();
        const coach::Mistake& mistake = *panel.chosen();
        QCOMPARE(mistake.lessonValue(),
                 std::ranges::max(panel.mistakes(), {}, &coach::Mistake::lessonValue).lessonValue());
        const Rules& rules = mistake.problem.rules();
        const Piece better = mistake.advice.variation.front().plan.placement.piece;
        for (const Point p : rules.cells(better))
            QVERIFY(tileAt(driver, p).outlined && tileAt(driver, p).cell == cellOf(better.type));
        for (const Point p : rules.cells(mistake.played.plan.placement.piece))
            QVERIFY(p.y >= Scene::mostRows || tileAt(driver, p).crossed);
        const auto shape = mistake.advice.finishedShape();
        QVERIFY(!shape.empty());
        for (const Point p : shape.back().cells)
            QCOMPARE(tileAt(driver, p).cell, cellOf(shape.back().type));
        QCOMPARE(driver.figure("Cost"), ReviewTexts::cost(mistake.cost).brief);
        QVERIFY(driver.words().contains(ReviewTexts::cost(mistake.cost).sentence));
        QVERIFY(driver.words().contains(CoachTexts::fault(mistake)));
        QVERIFY(driver.words().contains(CoachTexts::advice(mistake.advice, mistake.played)));

        const int pieceNumber = mistake.pieceNumber;
        driver.click("Play from here");
        driver.waitForCountdown();
        QCOMPARE(driver.state(), State::Running);
        QCOMPARE(driver.game().tally().pieces + 1, pieceNumber);
    }

    void theLineIsSteppedThroughByKeysAndMouse()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        const MistakesPanel& panel = *driver.find<MistakesPanel>();
        for (std::size_t i = 0; i < panel.mistakes().size(); ++i)
            WindowDriver::tap(Qt::Key_Up);
        QCOMPARE(panel.chosen(), &panel.mistakes().front());
        const coach::Variation& variation = panel.chosen()->advice.variation;
        QVERIFY(variation.size() >= 3);
        WindowDriver::tap(Qt::Key_Left);
        WindowDriver::tap(Qt::Key_Right);
        driver.clickSpoken("Next step");
        QVERIFY(driver.words().contains(QStringLiteral("3 of %1").arg(variation.size())));
        QVERIFY(driver.words().contains(CoachTexts::step(variation[2])));
        QVERIFY(driver.scene().tiles == VariationScene::of(panel.chosen()->problem, variation[2]).tiles);
        QVERIFY(driver.scene().previews == VariationScene::of(panel.chosen()->problem, variation[2]).previews);

        WindowDriver::tap(Qt::Key_Down);
        QCOMPARE(panel.chosen(), &panel.mistakes().at(1));
        QVERIFY(driver.words().contains("1 of "));

        // Playing on brings the game itself back, and the arrows with it.
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.scene().subtitle, "Replay");
        const int placed = watched(driver).game().tally().pieces;
        WindowDriver::tap(Qt::Key_Right);
        QVERIFY(watched(driver).game().tally().pieces > placed);
        WindowDriver::tap(Qt::Key_Down);
        QCOMPARE(panel.chosen(), &panel.mistakes().at(1));
    }

    void aMarkOnTheSeekBarLeadsToItsMistake()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        const MistakesPanel& panel = allMistakes(driver);
        auto* timeline = driver.find<Timeline>();
        for (const coach::Mistake* mistake : {&panel.mistakes().front(), &panel.mistakes().back()}) {
            const QPointF mark = timeline->markOf(mistake->pieceNumber).value();
            QVERIFY(timeline->tipAt(mark).contains(CoachTexts::severity(mistake->severity())));
            QTest::mouseClick(timeline, Qt::LeftButton, {}, mark.toPoint());
            QCOMPARE(panel.chosen(), mistake);
            QCOMPARE(timeline->value(), mistake->appearedAt.count());
            // The knob is under the mark: a click there leaves it within a pixel.
            QTest::mouseClick(timeline, Qt::LeftButton, {}, {qRound(mark.x()), timeline->height() - 1});
            QVERIFY(std::abs(timeline->value() - mistake->appearedAt.count())
                    <= 2 * timeline->maximum() / timeline->width());
        }
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() - 1, timeline->height() - 1});
        QVERIFY(!panel.chosen());
        QCOMPARE(driver.scene().subtitle, "Replay");
    }

    void inALowWindowTheArrowsBringEachStepsWordsIntoSight()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        driver.resize({640, 400});
        const auto* story = driver.find<QScrollArea>("story");
        WindowDriver::tap(Qt::Key_Right);
        driver.wait(0ms);
        QVERIFY(story->widget()->height() > story->viewport()->height());
        const QWidget* words = driver.find("stepWords");
        QCOMPARE(words->visibleRegion().boundingRect(), words->rect());
    }

    void aNewListLeavesTheChoiceAndItsStep()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        MistakesPanel& panel = *driver.find<MistakesPanel>();
        const std::vector<coach::Mistake> all = panel.mistakes();
        panel.setMistakes({all.at(1)});
        WindowDriver::tap(Qt::Key_Up);
        WindowDriver::tap(Qt::Key_Right);
        const Scene before = driver.scene();
        panel.setMistakes(all);
        QCOMPARE(panel.chosen()->pieceNumber, all[1].pieceNumber);
        QVERIFY(driver.words().contains("2 of "));
        QVERIFY(driver.scene().tiles == before.tiles);

        panel.setMistakes({all.front()});
        QVERIFY(!panel.chosen());
        QCOMPARE(driver.scene().subtitle, "Replay");
    }

    void aLongListIsRefilledAtOnceWhereItWasAndSaysWhatItLeavesOut()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        MistakesPanel& panel = allMistakes(driver);
        QVERIFY(!driver.words().contains("not listed"));
        coach::Review review{.mistakes = std::vector(coach::Review::mostMistakes, panel.mistakes().front())};
        for (int number = 1; coach::Mistake& mistake : review.mistakes)
            mistake.pieceNumber = number++;
        panel.setMistakes(review.mistakes);
        panel.setLeftOut(166, 0);
        driver.wait(0ms);
        QVERIFY(driver.words().contains("166 smaller mistakes are not listed"));

        // The view measures a whole column for each cell that changes, which once froze the window.
        const QSignalSpy changedCells(panel.list().model(), &QAbstractItemModel::dataChanged);
        panel.list().verticalScrollBar()->setValue(90);
        review.mistakes.erase(review.mistakes.begin() + 1);
        panel.setMistakes(review.mistakes);
        driver.wait(0ms);
        QCOMPARE(changedCells.size(), 0);
        QCOMPARE(panel.list().verticalScrollBar()->value(), 90);
    }

    void aReplayLoadsInTheBackgroundAndNeverCoversARunningGame()
    {
        WindowDriver driver(GameKind::Marathon);
        Navigator& navigator = driver.window().navigator();
        navigator.openFile(testFilePath("golden/sprint.fkreplay"));
        QVERIFY(!driver.find<ViewerPage>());
        navigator.currentPage()->perform(PageCommand::Resume);
        driver.wait(0ms);
        QVERIFY(driver.find<ViewerPage>());
        QCOMPARE(driver.state(), State::Paused);

        navigator.openFile(testFilePath("golden/dig.fkreplay"));
        navigator.go(Screen::Home);
        driver.wait(0ms);
        QVERIFY(driver.find<HomePage>());
    }

    void theVerdictLeadsToTheQuizAndTheLesson()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        const coach::Review review =
            coach::reviewOf(driver.context().replayPlayer.replayCursor().replay(), content::openerIndex()).value();
        QCOMPARE(driver.find<QLabel>("accuracy")->text().toInt(), review.summary.accuracy);
        QVERIFY(!review.praise.empty());
        QCOMPARE(driver.find<QLabel>("praise")->text(), ReviewTexts::praise(review.praise));
        QVERIFY(driver.find<MistakesPanel>()->mistakes() == review.keyMistakes());

        auto* page = driver.find<ViewerPage>();
        std::vector<coach::Mistake> asked;
        connect(page, &ViewerPage::mistakesChosen, page, [&](const auto& mistakes) { asked = mistakes; });
        WindowDriver::tap(Qt::Key_Right);
        const QString before = driver.words();
        driver.click("Learn from your mistakes");
        std::vector<coach::Mistake> meant = review.mistakes;
        std::erase_if(meant, std::mem_fn(&coach::Mistake::isSlip));
        QVERIFY(asked == meant);
        QVERIFY(!page->isVisible());
        WindowDriver::tap(Qt::Key_Escape);
        QCOMPARE(driver.words(), before);

        const QSignalSpy lessons(page, &ViewerPage::lessonChosen);
        driver.click("Lesson");
        QCOMPARE(lessons.value(0).value(0), CoachTexts::lessonFor(review.summary.focus.value()));
        QTRY_VERIFY(driver.context().assignmentRunner.exerciseRunner().isActive());
        driver.click("‹ Review");
        QVERIFY(!driver.context().assignmentRunner.exerciseRunner().isActive());
        QVERIFY(driver.find("lesson"));
    }

    void theQuizGetsTheCostliestMisjudgementsInTheOrderOfPlay()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        MistakesPanel& panel = allMistakes(driver);
        std::vector<coach::Mistake> many(13, panel.mistakes().front());
        for (int number = 1; coach::Mistake& mistake : many) {
            mistake.loss = number == 2 || number == 7 ? 5 : 10 + number;
            mistake.isSlip = number == 13;
            mistake.pieceNumber = number++;
        }
        panel.setMistakes(many);
        QList<int> asked;
        connect(driver.find<ViewerPage>(), &ViewerPage::mistakesChosen, &panel, [&](const auto& mistakes) {
            std::ranges::transform(mistakes, std::back_inserter(asked), &coach::Mistake::pieceNumber);
        });
        WindowDriver::tap(Qt::Key_L);
        QCOMPARE(asked, (QList{1, 3, 4, 5, 6, 8, 9, 10, 11, 12}));
    }

    void aDefeatWithNoKeyMomentIsShownFromWhereItBegan()
    {
        WindowDriver driver;
        Playthrough game(Setup::of(GameKind::Marathon, 3));
        playTidily(game, 10);
        while (!game.match().isOver()) {
            game.advanceTo(game.now() + 200ms);
            game.apply(Seat::First, KeyChange{KeyChange::Kind::Press, Action::Drop});
            game.apply(Seat::First, KeyChange{KeyChange::Kind::Release, Action::Drop});
        }
        const coach::Review review = coach::reviewOf(game.replay(), content::openerIndex()).value();
        QVERIFY(review.defeat && review.keyMistakes().empty());
        put(driver.home.folder.filePath("lost.fkreplay"), replayText(game.replay()));
        driver.dropFile(driver.home.folder.filePath("lost.fkreplay"));
        driver.click("Ask the coach");
        QVERIFY(QTest::qWaitFor([&] { return driver.find("defeat") != nullptr; }, patience));
        const ReplayPlayer& player = driver.context().replayPlayer;
        QCOMPARE(player.playhead().now(), review.moments.at(review.defeat->firstPiece - 1).at);
        QVERIFY(player.playhead().now() > 0ms && !player.isPlaying());
    }

    void aimlessPlayGetsALessonThoughNoMistakeIsListed()
    {
        WindowDriver driver(GameKind::Classic);
        driver.topOut();
        driver.window().navigator().go(Screen::LatestReview);
        QVERIFY(QTest::qWaitFor([&] { return driver.find("defeat") != nullptr; }, patience));
        QVERIFY(driver.find("lesson") && !driver.find("learn"));
        QVERIFY(driver.words().contains(CoachTexts::focus(coach::Reason::CoversHole)));
    }

    void theFullListIsOneClickAwayAndFillsThePanel()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        const std::size_t moments = driver.find<MistakesPanel>()->mistakes().size();
        QVERIFY(moments <= coach::mostKeyMistakes);
        const MistakesPanel& all = allMistakes(driver);
        QVERIFY(all.mistakes().size() > moments);
        QVERIFY(!driver.find("accuracy"));
        QVERIFY(5 * all.height() > 4 * driver.find<ReviewPanel>()->height());
    }

    void aDismissedMistakeStaysAwayUntilItIsBroughtBack()
    {
        WindowDriver driver;
        QVERIFY(reviewsABadGame(driver));
        const coach::Mistake first = *driver.find<MistakesPanel>()->chosen();
        const std::size_t count = allMistakes(driver).mistakes().size();
        driver.find<QTabBar>()->setCurrentIndex(0);
        driver.context().quiz.noteReview({.mistakes = {first}});
        QCOMPARE(driver.context().progressStore.learning().reminders.all().size(), 1);

        std::vector<coach::Mistake> others = driver.find<MistakesPanel>()->mistakes();
        std::erase(others, first);
        driver.click("Dismiss");
        QVERIFY(driver.find<MistakesPanel>()->mistakes() == others);
        QVERIFY(driver.context().progressStore.learning().reminders.all().isEmpty());
        QVERIFY(!driver.find<Timeline>()->markOf(first.pieceNumber));
        QVERIFY(driver.find<MistakesPanel>()->chosen()->pieceNumber != first.pieceNumber);
        WindowDriver::tap(Qt::Key_Delete);

        driver.relaunch();
        QVERIFY(reviewsABadGame(driver));
        driver.context().quiz.noteReview({.mistakes = {first}});
        QVERIFY(driver.context().progressStore.learning().reminders.all().isEmpty());
        QCOMPARE(allMistakes(driver).mistakes().size(), count - 2);
        driver.click("Bring back 2 dismissed");
        QCOMPARE(allMistakes(driver).mistakes().size(), count);
    }

    void aRaceShowsWhereItsTimeWent()
    {
        WindowDriver driver;
        Playthrough race(Setup::of(GameKind::Sprint, 3));
        playTidily(race, 4);
        race.advanceTo(race.now() + 3s);
        playTidily(race, 30);
        const coach::Tempo tempo = coach::tempoOf(race.replay()).value();
        put(driver.home.folder.filePath("race.fkreplay"), replayText(race.replay()));
        driver.dropFile(driver.home.folder.filePath("race.fkreplay"));
        driver.click("Ask the coach");
        driver.find<QTabBar>()->setCurrentIndex(driver.find<QTabBar>()->count() - 1);
        QTRY_VERIFY(driver.find<MomentList>("moments"));
        QVERIFY(driver.words().contains("no other finished game"));
        QCOMPARE(driver.find<MomentList>("moments")->topLevelItem(0)->text(0), "1–10");
        WindowDriver::tap(Qt::Key_Home);

        driver.click("Hesitations");
        WindowDriver::tap(Qt::Key_Down);
        QCOMPARE(watched(driver).game().tally().pieces, 4);
        QCOMPARE(outlinedTiles(driver.scene()), 4);
        const auto* timeline = driver.find<Timeline>();
        QVERIFY(timeline->tipAt({timeline->width() * 0.3, timeline->height() - 1.0}).startsWith("Piece 5 took 3."));

        driver.click("Finesse");
        QCOMPARE(driver.find<MomentList>("moments")->topLevelItemCount(), race.match().game().tally().finesseFaults);
        WindowDriver::tap(Qt::Key_Down);
        QCOMPARE(watched(driver).game().tally().pieces + 1, tempo.faults.front().span.number);
        QVERIFY(driver.find<QLabel>("enough")->text().startsWith(LearnTexts::keys(tempo.faults.front().enough)));
    }

    void aRaceIsMeasuredAgainstTheBestOtherOne()
    {
        HighScores scores;
        const auto run = [&](Millis keyInterval) {
            Setup setup = Setup::of(GameKind::Dig, 3);
            setup.goal = goals::DigRows{18};
            Playthrough race(setup);
            playTidily(race, 1000, keyInterval);
            Result result = Result::of(race.match(), QString::number(keyInterval.count()), {});
            result.ranked = true;
            scores.add(result);
            return std::pair(setup, coach::tempoOf(race.replay()).value());
        };
        const auto [setup, fast] = run(10ms);
        QVERIFY(!ReferenceRace::of(setup, fast, scores));
        const coach::Tempo slow = run(20ms).second;

        const ReferenceRace ofSlow = ReferenceRace::of(setup, slow, scores).value();
        QVERIFY(!ofSlow.isRunnerUp);
        QCOMPARE(ofSlow.timeOf(0), fast.splits.at(0).time());
        QCOMPARE(ofSlow.timeOf(1), fast.splits.at(1).time());
        const ReferenceRace ofFast = ReferenceRace::of(setup, fast, scores).value();
        QVERIFY(ofFast.isRunnerUp);
        QCOMPARE(ofFast.ends.back(), slow.splits.back().end);
    }

    void aMatchAgainstTheComputerGoesOnAfterQuitting()
    {
        WindowDriver driver(GameKind::Versus);
        QVERIFY(playsOn(driver, Seat::Second, 2));
        const int placed = driver.game(Seat::Second).tally().pieces;
        driver.relaunch();
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.game(Seat::Second).tally().pieces, placed);
        WindowDriver::tap(Qt::Key_Return);
        QVERIFY(playsOn(driver, Seat::Second, placed + 2));
    }

    void aWinAgainstTheComputerIsCountedForItsAnimal()
    {
        WindowDriver driver(GameKind::Versus);
        driver.loseMatch(Seat::Second);
        QVERIFY2(driver.words().contains("You win!\n3 : 0\n1 win"), qPrintable(driver.words()));
        driver.relaunch();
        QCOMPARE(driver.context().archive.highScores().wins({GameKind::Versus, numberOf(Animal::Pig)}), 1);
        QCOMPARE(driver.context().archive.highScores().wins({GameKind::Versus, numberOf(Animal::Goat)}), 0);
    }

    void watchingTheComputerRecordsNothing()
    {
        WindowDriver driver;
        driver.window().navigator().games().watch(GameKind::Marathon);
        QVERIFY(playsOn(driver, Seat::First, 4));
        QCOMPARE(filesIn(driver.home.paths.savedGames()), QStringList());
        driver.loseMatch(Seat::First);
        QVERIFY(driver.words().contains("this does not count"));
        driver.relaunch();
        QVERIFY(!driver.context().session.savedGame());
        QVERIFY(driver.records({GameKind::Marathon, 150}).isEmpty());
        QVERIFY(storedHistory(driver.home.paths).isEmpty());
        QCOMPARE(filesIn(driver.home.paths.replays()), QStringList());
    }

    void nobodyIsYouWhenTwoComputersPlay()
    {
        WindowDriver driver;
        driver.window().navigator().games().watch(GameKind::Versus);
        QCOMPARE(driver.scene().title, "Left computer");
        driver.loseMatch(Seat::Second);
        QVERIFY2(driver.words().contains("Left computer wins!\n3 : 0"), qPrintable(driver.words()));
        driver.chooseMore("Replay");
        QCOMPARE(driver.scene().title, "Left computer");
    }

    void theComputerIsNotTrainedInFinesse()
    {
        WindowDriver driver(GameKind::Practice);
        driver.click("Train finesse");
        driver.window().navigator().games().watch(GameKind::Practice);
        for (const Action action : {Action::Left, Action::Right, Action::Left, Action::Drop}) {
            driver.engine().press(action);
            driver.engine().release(action);
        }
        QCOMPARE(driver.game().tally().finesseFaults, 1);
        QVERIFY(playsOn(driver, Seat::First, 3));
    }
};

FANGKUAI_TEST(ViewerTest, QApplication)
#include "ViewerTest.moc"
