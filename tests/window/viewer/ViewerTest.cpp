#include "data/formats/Fumen.h"
#include "data/formats/FumenReplay.h"
#include "data/formats/ReplayFile.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/home/HomePage.h"
#include "window/kit/LineScene.h"
#include "window/play/PauseCard.h"
#include "window/play/ResultCard.h"
#include "window/viewer/MistakesPanel.h"
#include "window/viewer/MomentList.h"
#include "window/viewer/Target.h"
#include "window/viewer/Timeline.h"
#include "window/viewer/ViewerPage.h"
#include "window/text/CoachTexts.h"
#include "window/text/LearnTexts.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMimeData>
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

/// Drops each piece where it appears, and waits for the coach to show the worst of that.
bool reviewsABadGame(Desk& desk)
{
    desk.resize({920, 680});
    Playthrough game(Setup::of(GameKind::Marathon, 3));
    for (int piece = 0; piece < 6; ++piece) {
        game.advanceTo(game.now() + 500ms);
        for (const auto kind : {KeyChange::Kind::Press, KeyChange::Kind::Release})
            game.apply(Seat::First, KeyChange{kind, Action::Drop});
    }
    put(desk.home.folder.filePath("bad.fkreplay"), replayText(game.replay()));
    dropFile(desk, desk.home.folder.filePath("bad.fkreplay"));
    desk.click("Ask the coach");
    return QTest::qWaitFor([&] { return desk.find("explanation") != nullptr; }, 60'000);
}

Tile tileAt(const Desk& desk, Point p)
{
    return desk.scene().tiles.at(p.y).at(p.x);
}

} // namespace

/// Continuing, replays and the coach.
class ViewerTest : public QObject {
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

    void aMistakeStandsOnTheBoardBesideTheBetterMove()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        const MistakesPanel& panel = *desk.find<MistakesPanel>();
        const review::Mistake& mistake = *panel.chosen();
        QCOMPARE(mistake.loss, std::ranges::max(panel.mistakes(), {}, &review::Mistake::loss).loss);
        const Rules& rules = mistake.problem.rules();
        const Piece better = mistake.advice.line.front().plan.placement.piece;
        for (const Point p : rules.cells(better))
            QVERIFY(tileAt(desk, p).outlined && tileAt(desk, p).cell == cellOf(better.type));
        for (const Point p : rules.cells(mistake.played.plan.placement.piece))
            QVERIFY(p.y >= Scene::mostRows || tileAt(desk, p).crossed);
        QCOMPARE(desk.figure(CoachTexts::severity(mistake.severity())), QStringLiteral("−%1").arg(mistake.loss));
        QVERIFY(desk.words().contains(CoachTexts::fault(mistake)));
        QVERIFY(desk.words().contains(CoachTexts::advice(mistake.advice)));

        const int pieceNumber = mistake.pieceNumber;
        desk.click("Play from here");
        desk.waitForCountdown();
        QCOMPARE(desk.state(), State::Running);
        QCOMPARE(desk.game().tally().pieces + 1, pieceNumber);
    }

    void theLineIsSteppedThroughByKeysAndMouse()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        const MistakesPanel& panel = *desk.find<MistakesPanel>();
        for (std::size_t i = 0; i < panel.mistakes().size(); ++i)
            Desk::tap(Qt::Key_Up);
        QCOMPARE(panel.chosen(), &panel.mistakes().front());
        const review::Line& line = panel.chosen()->advice.line;
        QVERIFY(line.size() >= 3);
        Desk::tap(Qt::Key_Left);
        Desk::tap(Qt::Key_Right);
        desk.clickSpoken("Next step");
        QVERIFY(desk.words().contains(QStringLiteral("3 of %1").arg(line.size())));
        QVERIFY(desk.words().contains(CoachTexts::step(line[2])));
        QVERIFY(desk.scene().tiles == LineScene::of(panel.chosen()->problem, line[2]).tiles);
        QVERIFY(desk.scene().previews == LineScene::of(panel.chosen()->problem, line[2]).previews);

        Desk::tap(Qt::Key_Down);
        QCOMPARE(panel.chosen(), &panel.mistakes().at(1));
        QVERIFY(desk.words().contains("1 of "));

        // Playing on brings the game itself back, and the arrows with it.
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.scene().subtitle, "Replay");
        const int placed = watched(desk).game().tally().pieces;
        Desk::tap(Qt::Key_Right);
        QVERIFY(watched(desk).game().tally().pieces > placed);
        Desk::tap(Qt::Key_Down);
        QCOMPARE(panel.chosen(), &panel.mistakes().at(1));
    }

    void aMarkOnTheSeekBarLeadsToItsMistake()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        const MistakesPanel& panel = *desk.find<MistakesPanel>();
        auto* timeline = desk.find<Timeline>();
        for (const review::Mistake* mistake : {&panel.mistakes().front(), &panel.mistakes().back()}) {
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
        QCOMPARE(desk.scene().subtitle, "Replay");
    }

    void inALowWindowTheArrowsBringEachStepsWordsIntoSight()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        desk.resize({640, 400});
        const auto* story = desk.find<QScrollArea>("story");
        Desk::tap(Qt::Key_Right);
        desk.wait(0ms);
        QVERIFY(story->widget()->height() > story->viewport()->height());
        const QWidget* words = desk.find("stepWords");
        QCOMPARE(words->visibleRegion().boundingRect(), words->rect());
    }

    void laterResultsLeaveTheChoiceAndItsStep()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        MistakesPanel& panel = *desk.find<MistakesPanel>();
        const std::vector<review::Mistake> all = panel.mistakes();
        panel.setMistakes({.mistakes = {all.at(1)}});
        Desk::tap(Qt::Key_Up);
        Desk::tap(Qt::Key_Right);
        const Scene before = desk.scene();
        panel.setMistakes({.mistakes = all});
        QCOMPARE(panel.chosen()->pieceNumber, all[1].pieceNumber);
        QVERIFY(desk.words().contains("2 of "));
        QVERIFY(desk.scene().tiles == before.tiles);

        panel.setMistakes({.mistakes = {all.front()}});
        QVERIFY(!panel.chosen());
        QCOMPARE(desk.scene().subtitle, "Replay");
    }

    void aLongListIsRefilledAtOnceWhereItWasAndSaysWhatItLeavesOut()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        QVERIFY(!desk.words().contains("costliest of"));
        MistakesPanel& panel = *desk.find<MistakesPanel>();
        review::Review review{.mistakes = std::vector(review::Review::mostMistakes, panel.mistakes().front()),
                              .summary = {.bySeverity = {300, 60, 6}}};
        for (int number = 1; review::Mistake& mistake : review.mistakes)
            mistake.pieceNumber = number++;
        panel.setMistakes(review);
        desk.wait(0ms);
        QVERIFY(desk.words().contains("The 200 costliest of 366"));

        // The view measures a whole column for each cell that changes, which once froze the window.
        const QSignalSpy changedCells(panel.list().model(), &QAbstractItemModel::dataChanged);
        panel.list().verticalScrollBar()->setValue(90);
        review.mistakes.erase(review.mistakes.begin() + 1);
        panel.setMistakes(review);
        desk.wait(0ms);
        QCOMPARE(changedCells.size(), 0);
        QCOMPARE(panel.list().verticalScrollBar()->value(), 90);
    }

    void aReplayLoadsInTheBackgroundAndNeverCoversARunningGame()
    {
        Desk desk(GameKind::Marathon);
        Navigator& navigator = desk.window().navigator();
        navigator.openFile(testFilePath("golden/sprint.fkreplay"));
        QVERIFY(!desk.find<ViewerPage>());
        navigator.handle(Request::Resume);
        desk.wait(0ms);
        QVERIFY(desk.find<ViewerPage>());
        QCOMPARE(desk.state(), State::Paused);

        navigator.openFile(testFilePath("golden/dig.fkreplay"));
        navigator.handle(Request::Home);
        desk.wait(0ms);
        QVERIFY(desk.find<HomePage>());
    }

    void theVerdictLeadsToTheQuizAndTheLesson()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        const review::Review review = review::reviewOf(desk.context().replayPlayer.playback().replay()).value();
        QCOMPARE(desk.find<QLabel>("accuracy")->text().toInt(), review.summary.accuracy);
        QVERIFY(desk.find<QLabel>("blunders")
                    ->text()
                    .startsWith(QString::number(review.summary.bySeverity[indexOf(review::Severity::Blunder)])
                                + " blunder"));

        auto* page = desk.find<ViewerPage>();
        std::vector<review::Mistake> asked;
        connect(page, &ViewerPage::mistakesChosen, page, [&](const auto& mistakes) { asked = mistakes; });
        Desk::tap(Qt::Key_Right);
        const QString before = desk.words();
        desk.click("Learn from your mistakes");
        QVERIFY(asked == review.mistakes);
        QVERIFY(!page->isVisible());
        Desk::tap(Qt::Key_Escape);
        QCOMPARE(desk.words(), before);

        const QSignalSpy lessons(page, &ViewerPage::lessonChosen);
        desk.click("Lesson");
        QCOMPARE(lessons.value(0).value(0), CoachTexts::lessonFor(review.summary.focus.value()));
        QTRY_VERIFY(desk.context().tutor.trainer().isActive());
        desk.click("‹ Review");
        QVERIFY(!desk.context().tutor.trainer().isActive());
        QVERIFY(desk.find("lesson"));
    }

    void theQuizGetsTheCostliestInTheOrderOfPlay()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        MistakesPanel& panel = *desk.find<MistakesPanel>();
        std::vector<review::Mistake> many(12, panel.mistakes().front());
        for (int number = 1; review::Mistake& mistake : many) {
            mistake.loss = number == 2 || number == 7 ? 5 : 10 + number;
            mistake.pieceNumber = number++;
        }
        panel.setMistakes({.mistakes = many});
        QList<int> asked;
        connect(desk.find<ViewerPage>(), &ViewerPage::mistakesChosen, &panel, [&](const auto& mistakes) {
            std::ranges::transform(mistakes, std::back_inserter(asked), &review::Mistake::pieceNumber);
        });
        Desk::tap(Qt::Key_L);
        QCOMPARE(asked, (QList{1, 3, 4, 5, 6, 8, 9, 10, 11, 12}));
    }

    void aLowWindowGivesTheVerdictATabOfItsOwn()
    {
        Desk desk;
        QVERIFY(reviewsABadGame(desk));
        const int chosen = desk.find<MistakesPanel>()->chosen()->pieceNumber;
        desk.resize({640, 440});
        QVERIFY(!desk.find("accuracy"));
        desk.find<QTabBar>()->setCurrentIndex(0);
        QVERIFY(desk.find("accuracy") && desk.find("learn"));
        QCOMPARE(desk.scene().subtitle, "Replay");
        desk.resize({920, 680});
        QVERIFY(desk.find("accuracy") && !desk.find<QTabBar>());
        QCOMPARE(desk.find<MistakesPanel>()->chosen()->pieceNumber, chosen);
    }

    void aRaceShowsWhereItsTimeWent()
    {
        Desk desk;
        Playthrough race(Setup::of(GameKind::Sprint, 3));
        playTidily(race, 4);
        race.advanceTo(race.now() + 3s);
        playTidily(race, 30);
        const review::Tempo tempo = review::tempoOf(race.replay()).value();
        put(desk.home.folder.filePath("race.fkreplay"), replayText(race.replay()));
        dropFile(desk, desk.home.folder.filePath("race.fkreplay"));
        desk.click("Ask the coach");
        desk.find<QTabBar>()->setCurrentIndex(desk.find<QTabBar>()->count() - 1);
        QTRY_VERIFY(desk.find<MomentList>("moments"));
        QVERIFY(desk.words().contains("no other finished game"));
        QCOMPARE(desk.find<MomentList>("moments")->topLevelItem(0)->text(0), "1–10");
        Desk::tap(Qt::Key_Home);

        desk.click("Hesitations");
        Desk::tap(Qt::Key_Down);
        QCOMPARE(watched(desk).game().tally().pieces, 4);
        QCOMPARE(outlinedTiles(desk.scene()), 4);
        const auto* timeline = desk.find<Timeline>();
        QVERIFY(timeline->tipAt({timeline->width() * 0.3, timeline->height() - 1.0}).startsWith("Piece 5 took 3."));

        desk.click("Finesse");
        QCOMPARE(desk.find<MomentList>("moments")->topLevelItemCount(), race.match().game().tally().finesseFaults);
        Desk::tap(Qt::Key_Down);
        QCOMPARE(watched(desk).game().tally().pieces + 1, tempo.faults.front().span.number);
        QVERIFY(desk.find<QLabel>("enough")->text().startsWith(LearnTexts::keys(tempo.faults.front().enough)));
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
            return std::pair(setup, review::tempoOf(race.replay()).value());
        };
        const auto [setup, fast] = run(10ms);
        QVERIFY(!Target::of(setup, fast, scores));
        const review::Tempo slow = run(20ms).second;

        const Target ofSlow = Target::of(setup, slow, scores).value();
        QVERIFY(!ofSlow.isRunnerUp);
        QCOMPARE(ofSlow.timeOf(0), fast.splits.at(0).time());
        QCOMPARE(ofSlow.timeOf(1), fast.splits.at(1).time());
        const Target ofFast = Target::of(setup, fast, scores).value();
        QVERIFY(ofFast.isRunnerUp);
        QCOMPARE(ofFast.ends.back(), slow.splits.back().end);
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
        desk.bury(Seat::Second);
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
        desk.bury(Seat::First);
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
        desk.bury(Seat::Second);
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

FANGKUAI_TEST(ViewerTest, QApplication)
#include "ViewerTest.moc"
