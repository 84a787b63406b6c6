#include "data/formats/ReplayFile.h"
#include "ai/exercises/Daily.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "window/Desk.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Playthrough goldenMatch()
{
    return std::get<Playthrough>(readReplayFile(testFilePath("golden/versus.fkreplay")));
}

void playFrom(Desk& desk, Millis time)
{
    desk.context().replayPlayer.seek(time);
    desk.click("Play from here");
    desk.waitForCountdown();
}

void finishTidily(Desk& desk)
{
    while (desk.engine().isUnderway())
        desk.placeTidily(1);
}

void waitForReviews(const Desk& desk)
{
    Examiner& examiner = desk.context().session.examiner();
    examiner.start();
    desk.context().archive.finish();
    QTRY_VERIFY_WITH_TIMEOUT(examiner.isIdle(), 60'000);
    desk.context().archive.finish();
}

} // namespace

/// What a replay, a hint or the computer did is never counted as the player's.
class OwnPlayTest : public QObject {
    Q_OBJECT

private slots:
    void aRaceThatWasTakenOverIsNoBestOfToday()
    {
        Desk desk;
        Playthrough friends(learn::raceOf(desk.clock.day));
        while (friends.match().game().tally().lines < 18)
            playTidily(friends, 1);
        desk.watch(friends);
        playFrom(desk, friends.now());
        finishTidily(desk);
        QCOMPARE(desk.engine().match().outcome(), Outcome::Completed);
        QVERIFY(desk.words().contains("does not count"));
        QCOMPARE(desk.context().notebook.studies().on(desk.clock.day).bestRace, std::nullopt);
        QCOMPARE(desk.context().notebook.studies().daysInARow(desk.clock.day), 0);
    }

    void aHintInTheRaceAsksFirstAndIsRememberedOverARestart()
    {
        Desk desk;
        desk.trigger("todayAction");
        desk.click("Race of the day");
        desk.waitForCountdown();
        desk.placeTidily(1);
        QCOMPARE(desk.scene().subtitle, "Race of the day");
        Desk::tap(Qt::Key_H);
        QVERIFY(desk.words().contains("does not count for today"));
        desk.click("Show hint");
        desk.wait(0ms);
        QCOMPARE(desk.scene().subtitle, "Not ranked");

        desk.relaunch();
        desk.click("Continue");
        desk.click("Resume");
        desk.waitForCountdown();
        finishTidily(desk);
        QCOMPARE(desk.engine().match().outcome(), Outcome::Completed);
        QCOMPARE(desk.context().notebook.studies().on(desk.clock.day).bestRace, std::nullopt);
    }

    void aGameIsReviewedAndCountedFromWhereItWasTakenOver()
    {
        Desk desk;
        Playthrough friends(Setup::of(GameKind::Classic, 3));
        playTidily(friends, 20);
        friends.advanceTo(friends.now() + 1s);
        QVERIFY(friends.match().game().piece()); // It appeared in the replay, and so is not judged either.
        friends.mark();
        desk.watch(friends);
        playFrom(desk, friends.now());
        desk.topOut();
        waitForReviews(desk);

        const Tally& all = desk.game().tally();
        const Statistics statistics = Statistics::of(storedHistory(desk.home.paths));
        QCOMPARE(statistics.pieces, all.pieces - 20);
        QCOMPARE(statistics.lines, all.lines - friends.match().game().tally().lines);
        QCOMPARE(statistics.time, desk.engine().playthrough().now() - friends.now());
        QCOMPARE(storedHistory(desk.home.paths).first().review.value().moves, all.pieces - 21);

        desk.waitOutMashGuard();
        desk.click("Ask the coach");
        QTRY_VERIFY(desk.words().contains("Play from here"));
        QVERIFY(desk.context().replayPlayer.playback().now() >= friends.now());
    }

    void restartGoesBackToTheMomentThatWasTakenOver()
    {
        Desk desk;
        desk.watch(goldenMatch());
        desk.context().replayPlayer.seek(5s);
        desk.click("Play from here");
        const std::string taken = stateOf(desk.engine().match());
        QVERIFY(desk.game().tally().pieces > 0);

        desk.waitForCountdown();
        desk.bury(Seat::Second);
        QCOMPARE(desk.context().notebook.rivalries().wins(desk.engine().match().seating(), Seat::First), 0);
        desk.trigger("restartAction");
        QCOMPARE(stateOf(desk.engine().match()), taken);
    }

    void theComputerTakesTheSeatThatThePlayerLeaves()
    {
        Desk desk;
        const Playthrough match = goldenMatch();
        desk.watch(match);
        desk.click("Other player");
        playFrom(desk, 5s);
        const Seating& seating = desk.engine().match().seating();
        QVERIFY(seating.isLocal(Seat::Second));
        QCOMPARE(seating[Seat::First].computerLevel, match.match().seating()[Seat::Second].computerLevel.value());

        const int own = desk.game(Seat::Second).tally().pieces;
        Desk::tap(Action::Drop);
        QCOMPARE(desk.game(Seat::Second).tally().pieces, own + 1);
        // The computer thinks in real time, while the game's clock is ours.
        const int keys = desk.game(Seat::First).tally().keys;
        QTRY_VERIFY_WITH_TIMEOUT((desk.wait(100ms), desk.game(Seat::First).tally().keys > keys), 60'000);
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
        setup.seating.occupants = {{{Occupant::Kind::Computer, 1}, {Occupant::Kind::Remote}}};
        setup.linked = true;
        Playthrough match(setup);
        playTidily(match, 3);
        match.apply(Seat::First, Resign{});
        Result result = Result::of(match.match(), ReplayStore::newId(), {});
        if (!isMarked)
            result.own.reset();

        const Desk desk;
        desk.context().archive.file({result, replayText(match.replay())});
        waitForReviews(desk);
        const QList<Result> history = storedHistory(desk.home.paths);
        QVERIFY(!history.first().review);
        QCOMPARE(Statistics::of(history).games, isMarked ? 0 : 1);
    }

    void insightsChartsAMatchOfAnyRoundsAtItsSpeedInPlay()
    {
        Desk desk;
        desk.context().preferences.change(
            [](Options& options) { options.terms[indexOf(Opponent::Computer)].rounds = 2; });
        desk.play(GameKind::Versus);
        while (desk.game().tally().lines == 0)
            desk.placeTidily(1);
        desk.bury(Seat::Second);

        const Match& match = desk.engine().match();
        const auto playingTime = std::chrono::floor<Millis>(match.showingInMatch(Seat::First).time);
        QVERIFY(!match.isRanked() && playingTime + 4s < match.now());
        const auto insights = Statistics::of(storedHistory(desk.home.paths)).tables.value(Table::of(match.setup()));
        QCOMPARE(insights.wins, 1);
        QCOMPARE(insights.trends[indexOf(Measure::Result)].games(), 1);
        QCOMPARE(insights.trends[indexOf(Measure::Speed)].points.value(0).value,
                 desk.game().tally().pieces / std::chrono::duration<double>(playingTime).count());
    }
};

FANGKUAI_TEST(OwnPlayTest, QApplication)
#include "OwnPlayTest.moc"
