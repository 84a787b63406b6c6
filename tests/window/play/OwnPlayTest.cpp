#include "ai/exercises/Daily.h"
#include "data/formats/ReplayFile.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Playthrough goldenMatch()
{
    return std::get<Playthrough>(readReplayFile(testFilePath("golden/versus.fkreplay")));
}

void playFrom(WindowDriver& driver, Millis time)
{
    driver.context().replayPlayer.seek(time);
    driver.click("Play from here");
    driver.waitForCountdown();
}

void finishTidily(WindowDriver& driver)
{
    while (driver.engine().isUnderway())
        driver.placeTidily(1);
}

void waitForReviews(const WindowDriver& driver)
{
    BackgroundReview& backgroundReview = driver.context().backgroundReview;
    backgroundReview.start();
    driver.context().archive.finish();
    QTRY_VERIFY_WITH_TIMEOUT(backgroundReview.isIdle(), 60'000);
    driver.context().archive.finish();
}

} // namespace

/// Tests that what a replay, a hint or the computer did is never counted as the player's.
class OwnPlayTest : public QObject {
    Q_OBJECT

private slots:
    void aRaceThatWasTakenOverIsNoBestOfToday()
    {
        WindowDriver driver;
        Playthrough friends(exercises::raceOf(driver.clock.day));
        while (friends.match().game().tally().lines < 18)
            playTidily(friends, 1);
        driver.watch(friends);
        playFrom(driver, friends.now());
        finishTidily(driver);
        QCOMPARE(driver.engine().match().outcome(), Outcome::Completed);
        QVERIFY(driver.words().contains("does not count"));
        QCOMPARE(driver.context().progressStore.learning().on(driver.clock.day).bestRace, std::nullopt);
        QCOMPARE(driver.context().progressStore.learning().daysInARow(driver.clock.day), 0);
    }

    void aHintInTheRaceAsksFirstAndIsRememberedOverARestart()
    {
        WindowDriver driver;
        driver.trigger("todayAction");
        driver.click("Race of the day");
        driver.waitForCountdown();
        driver.placeTidily(1);
        QCOMPARE(driver.scene().subtitle, "Race of the day");
        WindowDriver::tap(Qt::Key_H);
        QVERIFY(driver.words().contains("does not count for today"));
        driver.click("Show hint");
        driver.wait(0ms);
        QCOMPARE(driver.scene().subtitle, "Not ranked");

        driver.relaunch();
        driver.click("Continue");
        driver.click("Resume");
        driver.waitForCountdown();
        finishTidily(driver);
        QCOMPARE(driver.engine().match().outcome(), Outcome::Completed);
        QCOMPARE(driver.context().progressStore.learning().on(driver.clock.day).bestRace, std::nullopt);
    }

    void aGameIsReviewedAndCountedFromWhereItWasTakenOver()
    {
        WindowDriver driver;
        Playthrough friends(Setup::of(GameKind::Classic, 3));
        playTidily(friends, 20);
        friends.advanceTo(friends.now() + 1s);
        QVERIFY(friends.match().game().piece()); // This piece appeared in the replay, so it is not judged either.
        friends.mark();
        driver.watch(friends);
        playFrom(driver, friends.now());
        driver.topOut();
        waitForReviews(driver);

        const Tally& all = driver.game().tally();
        const Statistics statistics = Statistics::of(storedHistory(driver.home.paths));
        QCOMPARE(statistics.pieces, all.pieces - 20);
        QCOMPARE(statistics.lines, all.lines - friends.match().game().tally().lines);
        QCOMPARE(statistics.time, driver.engine().playthrough().now() - friends.now());
        QCOMPARE(storedHistory(driver.home.paths).first().review.value().moves, all.pieces - 21);

        driver.waitOutMashGuard();
        driver.click("Ask the coach");
        QTRY_VERIFY(driver.words().contains("Play from here"));
        QVERIFY(driver.context().replayPlayer.replayCursor().now() >= friends.now());
    }

    void restartGoesBackToTheMomentThatWasTakenOver()
    {
        WindowDriver driver;
        driver.watch(goldenMatch());
        driver.context().replayPlayer.seek(5s);
        driver.click("Play from here");
        const std::string taken = stateOf(driver.engine().match());
        QVERIFY(driver.game().tally().pieces > 0);

        driver.waitForCountdown();
        driver.loseMatch(Seat::Second);
        QCOMPARE(driver.context().progressStore.rivalries().wins(driver.engine().match().seating(), Seat::First), 0);
        driver.trigger("restartAction");
        QCOMPARE(stateOf(driver.engine().match()), taken);
    }

    void theComputerTakesTheSeatThatThePlayerLeaves()
    {
        WindowDriver driver;
        const Playthrough match = goldenMatch();
        driver.watch(match);
        driver.click("Other player");
        playFrom(driver, 5s);
        const Seating& seating = driver.engine().match().seating();
        QVERIFY(seating.isLocal(Seat::Second));
        QCOMPARE(seating[Seat::First].animal, match.match().seating()[Seat::Second].animal.value());

        const int own = driver.game(Seat::Second).tally().pieces;
        WindowDriver::tap(Action::Drop);
        QCOMPARE(driver.game(Seat::Second).tally().pieces, own + 1);
        // The computer thinks in real time, while the game's clock is ours.
        const int keys = driver.game(Seat::First).tally().keys;
        QTRY_VERIFY_WITH_TIMEOUT((driver.wait(100ms), driver.game(Seat::First).tally().keys > keys), 60'000);
    }

    void aMatchThatTheComputerPlayedForUsIsNotOurs_data()
    {
        QTest::addColumn<bool>("isMarked");
        QTest::newRow("as it is stored now") << true;
        QTest::newRow("as release 1.1 stored it") << false;
    }

    void aMatchThatTheComputerPlayedForUsIsNotOurs()
    {
        QFETCH(bool, isMarked);
        Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople, 3);
        setup.seating.occupants = {{{Occupant::Kind::Computer, Animal::Goat}, {Occupant::Kind::Remote}}};
        setup.linked = true;
        Playthrough match(setup);
        playTidily(match, 3);
        match.apply(Seat::First, Resign{});
        Result result = Result::of(match.match(), ReplayStore::newId(), {});
        if (!isMarked)
            result.own.reset();

        const WindowDriver driver;
        driver.context().archive.file({result, replayText(match.replay())});
        waitForReviews(driver);
        const QList<Result> history = storedHistory(driver.home.paths);
        QVERIFY(!history.first().review);
        QCOMPARE(Statistics::of(history).games, isMarked ? 0 : 1);
    }

    void insightsChartsAMatchOfAnyRoundsAtItsSpeedInPlay()
    {
        WindowDriver driver;
        driver.context().preferences.change(
            [](Options& options) { options.terms[indexOf(Opponent::Computer)].rounds = 2; });
        driver.play(GameKind::Versus);
        while (driver.game().tally().lines == 0)
            driver.placeTidily(1);
        driver.loseMatch(Seat::Second);

        const Match& match = driver.engine().match();
        const auto playingTime = std::chrono::floor<Millis>(match.totalsInMatch(Seat::First).time);
        QVERIFY(!match.isRanked() && playingTime + 4s < match.now());
        const auto insights = Statistics::of(storedHistory(driver.home.paths)).tables.value(Table::of(match.setup()));
        QCOMPARE(insights.wins, 1);
        QCOMPARE(insights.trends[indexOf(Measure::Result)].games(), 1);
        QCOMPARE(insights.trends[indexOf(Measure::Speed)].points.value(0).value,
                 driver.game().tally().pieces / std::chrono::duration<double>(playingTime).count());
    }
};

FANGKUAI_TEST(OwnPlayTest, QApplication)
#include "OwnPlayTest.moc"
