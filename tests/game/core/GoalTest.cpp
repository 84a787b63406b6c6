#include "game/core/Sections.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Holds a Progress as its `done` and its `needed`.
using Way = std::pair<int, int>;

Way wayOf(Progress progress)
{
    return {progress.done, progress.needed};
}

/// Each O that comes straight down clears two rows.
Match overAWell(GameKind kind, int rows, std::optional<Goal> goal = {}, std::optional<int> level = {})
{
    Setup setup = Setup::of(kind);
    setup.goal = goal.value_or(setup.goal);
    setup.level = level.value_or(setup.level);
    setup.start = {boardFrom(repeated("XXXX..XXXX", rows)), std::vector(5, PieceType::O)};
    return Match(setup);
}

} // namespace

/// Tests how each goal ends a match, and what progress it reports.
class GoalTest : public QObject {
    Q_OBJECT

private slots:
    void toppingOutLosesEveryGoalButFreePlay()
    {
        Match match(Setup::of(GameKind::Practice));
        const auto verdicts = [&match] {
            using namespace goals;
            return std::vector{outcomeUnder(Survive(), match), outcomeUnder(ClearLines{1}, match),
                               outcomeUnder(DigRows{1}, match), outcomeUnder(ReachLevel{1}, match),
                               outcomeUnder(PlayFor{1s}, match)};
        };
        QCOMPARE(verdicts(), std::vector(5, Outcome::Undecided));
        topOut(match);
        QCOMPARE(verdicts(), std::vector(5, Outcome::Lost));
        QCOMPARE(match.outcome(), Outcome::Undecided);
    }

    void survivingAndFreePlayHaveNothingToReach()
    {
        for (const Goal& goal : {Goal(goals::Survive()), Goal(goals::PlayFreely())}) {
            Match match = overAWell(GameKind::Marathon, 2, goal);
            tap(match, Action::Drop);
            QCOMPARE(match.game().tally().lines, 2);
            QCOMPARE(wayOf(match.progress()), Way(0, 0));
            QVERIFY(!match.isOver());
        }
    }

    void linesCountUpToTheGoalAndNoFurther()
    {
        Match match = overAWell(GameKind::Sprint, 4, goals::ClearLines{3});
        tap(match, Action::Drop);
        QCOMPARE(wayOf(match.progress()), Way(2, 3));
        QCOMPARE(match.progress().left(), 1);
        QVERIFY(!match.isOver());
        tap(match, Action::Drop);
        QCOMPARE(wayOf(match.progress()), Way(3, 3));
        QCOMPARE(match.outcome(), Outcome::Completed);
    }

    void diggingCountsOnlyGarbageRows()
    {
        Setup setup = Setup::of(GameKind::Dig);
        setup.start = {boardFrom(repeated("IIII..IIII", 2)), {PieceType::O}};
        Match match(setup);
        tap(match, Action::Drop);
        QCOMPARE(match.game().tally().lines, 2);
        QCOMPARE(wayOf(match.progress()), Way(0, 10));
    }

    void garbageInTheStartingPositionNeverMakesProgressNegative()
    {
        QCOMPARE(wayOf(overAWell(GameKind::Dig, 4).progress()), Way(0, 10));
    }

    void aLevelIsReachedByAnyMeans()
    {
        Match match = overAWell(GameKind::Master, 2, goals::ReachLevel{503}, 500);
        match.advanceTo(1s);
        QCOMPARE(wayOf(match.progress()), Way(502, 503));
        match.advanceTo(5s);
        QCOMPARE(match.outcome(), Outcome::Completed);
        QCOMPARE(match.now(), masterRules().frames()->timeOf(30 + 71));
    }

    void masterIsCompletedAt999ThoughItsBoardHasEnded()
    {
        Match match = overAWell(GameKind::Master, 2, {}, 998);
        match.advanceTo(1s);
        QVERIFY(match.game().isOver());
        QCOMPARE(match.outcome(), Outcome::Completed);
        QCOMPARE(wayOf(match.progress()), Way(999, 999));
    }

    void timeCountsInMillisecondsAndEndsBetweenFrames()
    {
        Match match = overAWell(GameKind::Console, 2, goals::PlayFor{3s});
        match.advanceTo(3s - 1us);
        QCOMPARE(wayOf(match.progress()), Way(2999, 3000));
        match.advanceTo(4s);
        QCOMPARE(match.outcome(), Outcome::Completed);
        QCOMPARE(match.now(), 3s);
    }

    void roundsCountUpToTheirOwnFigure()
    {
        Setup setup = Setup::of(GameKind::Versus);
        setup.goal = goals::WinRounds{2};
        Match match(setup);
        for (const int won : {1, 2}) {
            QVERIFY(!match.winner());
            topOut(match, Seat::Second);
            QCOMPARE(wayOf(match.progress()), Way(won, 2));
            match.advanceTo(match.now() + 5s);
        }
        QCOMPARE(match.winner(), Seat::First);
    }

    void roundsAreForTwoSeatsAndTwoSeatsForRounds()
    {
        QVERIFY(!(Setup{.kind = GameKind::Marathon, .goal = goals::WinRounds{3}}.isValid()));
        Setup versus = Setup::of(GameKind::Versus);
        versus.goal = goals::ClearLines{10};
        QVERIFY(!versus.isValid());
    }

    void everySprintEndsAtItsLinesWithASplitForEachTen()
    {
        QCOMPARE(Setup::of(GameKind::Sprint).goal, Goal(goals::ClearLines{40}));
        for (const int lines : {20, 100}) {
            Playthrough playthrough(Setup::ofVariant(GameKind::Sprint, lines, 1));
            playTidily(playthrough, 400, 1ms);
            const Match& match = playthrough.match();
            QCOMPARE(match.outcome(), Outcome::Completed);
            QVERIFY((Range<int>{lines, lines + 3}.contains(match.game().tally().lines)));
            QCOMPARE(std::ssize(match.splits()), lines / 10);
            QCOMPARE(match.game().level(), 1);
            QVERIFY(match.isRanked());
        }
    }

    void aGoalInOtherUnitsThanItsGamesHasNoSplits()
    {
        Match match = overAWell(GameKind::Sprint, 2, goals::PlayFor{5s});
        match.advanceTo(3s);
        QCOMPARE(match.progress().done, 3000);
        QVERIFY(match.splits().empty());
    }

    void digSpeedsUpOnlyInRevisionOne()
    {
        for (const int revision : {1, 2}) {
            Setup setup = Setup::ofVariant(GameKind::Dig, 100, 1);
            setup.revision = revision;
            Playthrough playthrough(setup);
            const Game& game = playthrough.match().game();
            for (int piece = 0; piece < 200 && game.tally().lines < 10; ++piece)
                playTidily(playthrough, 1);
            QVERIFY(game.tally().lines >= 10);
            QCOMPARE(game.level(), revision == 1 ? 2 : 1);
            QCOMPARE(game.nextDeadline() - game.now(), revision == 1 ? 793ms : 1000ms);
        }
    }

    void masterSplitsAtTheLockThatEndsASection()
    {
        Playthrough playthrough(Setup::of(GameKind::Master, 1));
        const Match& match = playthrough.match();
        while (!match.isOver() && match.game().level() < 100) {
            QVERIFY(match.splits().empty());
            playthrough.takeEvents();
            playTidily(playthrough, 1);
        }
        const Event last = playthrough.takeEvents().back();
        QCOMPARE(last.kind, Event::Kind::LevelledUp);
        QCOMPARE(match.splits(), std::vector{last.at});
    }

    void aLaterStartHasNoSplitsForTheSectionsBehindIt()
    {
        for (const int level : {500, 599}) {
            Match match = overAWell(GameKind::Master, 4, {}, level);
            match.advanceTo(3s);
            QCOMPARE(match.game().tally().lines, 4);
            QCOMPARE(match.splits(), std::vector(level == 599 ? 1 : 0, masterRules().frames()->timeOf(30)));
        }
    }

    void sectionsRunFromSplitToSplitAndTheLastEndsAt999()
    {
        using Shown = std::vector<std::tuple<int, Duration, bool>>;
        const auto sectionsAfter3s = [](GameKind kind, std::optional<int> level) {
            Match match = overAWell(kind, 2, {}, level);
            match.advanceTo(3s);
            Shown shown;
            for (const Section section : sectionsOf(match))
                shown.emplace_back(section.end, section.time, section.isDone);
            return shown;
        };
        const Duration clear = masterRules().frames()->timeOf(30);
        QCOMPARE(sectionsAfter3s(GameKind::Master, 550), (Shown{{600, 3s, false}}));
        QCOMPARE(sectionsAfter3s(GameKind::Master, 899), (Shown{{900, clear, true}, {999, 3s - clear, false}}));
        QCOMPARE(sectionsAfter3s(GameKind::Master, 998), (Shown{{999, clear, true}}));
        QCOMPARE(sectionsAfter3s(GameKind::Sprint, {}), Shown());
    }

    void masterIsRankedOnlyFromLevelZeroAndConsoleFromAny()
    {
        for (const GameKind kind : {GameKind::Console, GameKind::Master}) {
            Setup setup = Setup::of(kind);
            QVERIFY(setup.level == 0 && setup.isRanked());
            setup.level = 1;
            QVERIFY(setup.isValid());
            QCOMPARE(setup.isRanked(), kind == GameKind::Console);
        }
    }
};

FANGKUAI_TEST(GoalTest, QCoreApplication)
#include "GoalTest.moc"
