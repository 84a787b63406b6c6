#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Setup setupOf(GameKind kind, int variant)
{
    return Setup::ofVariant(kind, variant, 1);
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsFoundByItsKindAndName()
    {
        for (const GameInfo& info : allGames()) {
            QCOMPARE(&infoOf(info.kind), &info);
            QCOMPARE(gameNamed(info.name), info.kind);
            QVERIFY(Setup::of(info.kind).isValid());
        }
        QVERIFY(!gameNamed("chess"));
    }

    void resigningEndsOnlyAGameThatIsRankedByScoreOrGrade()
    {
        for (const GameInfo& info : allGames()) {
            Match match(Setup::of(info.kind));
            match.advanceTo(1s);
            match.apply(Seat::First, Resign{});
            match.advanceTo(2s);
            const bool ends = info.ranking == Ranking::Score || info.ranking == Ranking::Grade;
            QCOMPARE(match.outcome(), ends ? Outcome::Resigned : Outcome::Undecided);
            QCOMPARE(match.now(), ends ? 1s : 2s);
        }
    }

    void aSetupOutsideItsGamesRangesIsInvalid()
    {
        QVERIFY(infoOf(GameKind::Dig).variant(11) == nullptr);
        QVERIFY(!(Setup{.kind = GameKind::Dig, .goal = goals::DigRows{0}}.isValid()));
        QVERIFY(!(Setup{.kind = GameKind::Console, .level = 30}.isValid()));
        QVERIFY(!(Setup{.kind = GameKind::Master, .level = 999}.isValid()));
        QVERIFY(!Setup{.revision = 0}.isValid());
        QVERIFY(!Setup{.revision = latestRevision + 1}.isValid());
        QVERIFY(!(Setup{.kind = GameKind::Marathon, .level = 16}.isValid()));
        QVERIFY(!(Setup{.kind = GameKind::Classic, .interval = 500ms}.isValid()));
        QVERIFY(!(Setup{.kind = GameKind::Basic, .interval = 99ms}.isValid()));
        QVERIFY((Setup{.kind = GameKind::Basic, .interval = 100ms}.isValid()));
        for (const Handling& handling : {Handling{.das = 0ms}, Handling{.dasCut = 501ms}}) {
            Setup versus = Setup::of(GameKind::Versus);
            versus.seating[Seat::Second].handling = handling;
            QVERIFY(!versus.isValid());
        }
    }

    void onlyStandardGamesAreRanked()
    {
        QVERIFY((Setup{.kind = GameKind::Basic, .interval = 1000ms}.isRanked()));
        QVERIFY(!(Setup{.kind = GameKind::Basic, .interval = 999ms}.isRanked()));
        QVERIFY(!Setup{.seedChosen = true}.isRanked());
        QVERIFY(!Setup::of(GameKind::Practice).isRanked());
        QVERIFY(!setupOf(GameKind::Versus, Variant::twoPeople).isRanked());

        Match match(Setup::of(GameKind::Versus));
        QVERIFY(match.isRanked());
        match.apply(Seat::First, Unrank{});
        QVERIFY(!match.isRanked());
    }

    void theTidyPlayerClearsRowsInEveryGame()
    {
        for (const GameInfo& info : allGames()) {
            Playthrough playthrough(Setup::of(info.kind, 1));
            playTidily(playthrough, 40);
            QVERIFY2(playthrough.match().game().tally().lines >= 10, std::string(info.name).c_str());
        }
    }

    void aHandicapScalesBothSeatsAttacksAndKeepsTheParts()
    {
        const auto tallyOf = [](Seat seat, std::optional<Handicap> handicap) {
            Setup setup = setupOf(GameKind::Versus, Variant::twoPeople);
            setup.handicap = handicap;
            setup.linked = true; // So that no attack arrives, and the other board lasts.
            Playthrough playthrough(setup);
            playTidily(playthrough, 120, 1ms, seat);
            return playthrough.match().game(seat).tally();
        };
        const Handicap handicap{Seat::First, 3};
        const Tally plain = tallyOf(Seat::First, {});
        QVERIFY(plain.attack > 1);
        QCOMPARE(tallyOf(Seat::First, handicap).attack, plain.attack + plain.lines * 160 / 100);
        QCOMPARE(tallyOf(Seat::Second, handicap).attack, plain.attack * 65 / 100);
    }

    void toppingOutLosesAndStopsTheClock()
    {
        Match match(Setup::of(GameKind::Sprint));
        match.advanceTo(1s);
        topOut(match);
        match.advanceTo(5s);
        QCOMPARE(match.outcome(), Outcome::Lost);
        QCOMPARE(match.now(), 1s);
        QCOMPARE(match.nextDeadline(), never);
    }

    void marathonEndsAt150LinesUnlessEndless()
    {
        for (const int variant : {150, Variant::endless}) {
            Playthrough playthrough(setupOf(GameKind::Marathon, variant));
            playTidily(playthrough, 400, 1ms);
            const Match& match = playthrough.match();
            QCOMPARE(match.outcome(), variant == Variant::endless ? Outcome::Undecided : Outcome::Completed);
            QVERIFY(match.game().tally().lines >= 150);
            QCOMPARE(match.game().level(), 16);
        }
    }

    void sprintStaysAtLevelOneAndSplitsEveryTenLines()
    {
        Playthrough playthrough(Setup::of(GameKind::Sprint));
        const Match& match = playthrough.match();
        std::vector<Duration> splits;
        while (!match.isOver()) {
            playTidily(playthrough, 1);
            if (match.game().tally().lines / 10 > std::ssize(splits))
                splits.push_back(match.now());
        }
        QCOMPARE(match.outcome(), Outcome::Completed);
        QCOMPARE(std::ssize(splits), 4);
        QCOMPARE(match.splits(), splits);
        QCOMPARE(match.game().level(), 1);
    }

    void ultraEndsAtTwoMinutesExactly()
    {
        Match match(Setup::of(GameKind::Ultra));
        match.advanceTo(2min - 1us);
        QVERIFY(!match.isOver());
        match.advanceTo(3min);
        QCOMPARE(match.outcome(), Outcome::Completed);
        QCOMPARE(match.now(), 2min);
    }

    void digKeepsTenRowsOnTheBoardUntilTheSupplyEnds()
    {
        Playthrough playthrough(setupOf(GameKind::Dig, 18));
        const Match& match = playthrough.match();
        for (int piece = 0; piece < 1000 && !match.isOver(); ++piece) {
            QCOMPARE(match.game().board().garbageRows(), std::min(10, 18 - match.progress().done));
            playTidily(playthrough, 1);
        }
        QCOMPARE(match.outcome(), Outcome::Completed);
        QCOMPARE(match.progress().done, 18);
    }

    void theShortDigHasFiveRowsAndEndsBeforeAnySplit()
    {
        QCOMPARE(Setup::of(GameKind::Dig).variant().number, 10);
        Playthrough playthrough(setupOf(GameKind::Dig, 5));
        const Match& match = playthrough.match();
        QVERIFY(match.setup().isValid());
        for (int piece = 0; piece < 1000 && !match.isOver(); ++piece) {
            QCOMPARE(match.game().board().garbageRows(), 5 - match.progress().done);
            playTidily(playthrough, 1);
        }
        QCOMPARE(match.outcome(), Outcome::Completed);
        QCOMPARE(match.progress().done, 5);
        QVERIFY(match.splits().empty());
    }

    void digsHoleAlwaysMoves()
    {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const Rows rows = rowsOf(Match(Setup::of(GameKind::Dig, seed)).game().board());
            QCOMPARE(std::ssize(rows), 10);
            QVERIFY(std::ranges::adjacent_find(rows) == rows.end());
        }
    }

    void versusSendsAttacksToTheOtherSeat()
    {
        for (const Seat seat : allSeats) {
            Playthrough playthrough(Setup::of(GameKind::Versus));
            playTidily(playthrough, 60, 1ms, seat);
            const Match& match = playthrough.match();
            QVERIFY(match.game(seat).tally().attack > 0);
            QCOMPARE(match.game(opposite(seat)).garbage().waitingRows(), match.game(seat).tally().attack);
            QCOMPARE(match.game(seat).garbage().waitingRows(), 0);
        }
    }

    void versusRestsBetweenRoundsAndDealsBothTheSame()
    {
        Match match(Setup::of(GameKind::Versus));
        topOut(match, Seat::Second);
        QCOMPARE(match.takeEvents().back(), (Event{.kind = Event::Kind::RoundWon, .seat = Seat::First}));
        const std::int64_t score = match.game(Seat::Second).tally().score;

        match.advanceTo(3999ms);
        tap(match, Action::Drop);
        QVERIFY(match.isBetweenRounds());
        QCOMPARE(match.game().tally().pieces, 0);

        match.advanceTo(4999ms);
        QCOMPARE(match.round(), 1);
        QVERIFY(!match.game().piece());
        match.advanceTo(5s);
        QCOMPARE(match.game().piece().value(), match.game(Seat::Second).piece().value());
        QVERIFY(std::ranges::equal(match.game().previews(), match.game(Seat::Second).previews()));
        QCOMPARE(match.game(Seat::Second).board(), Board());
        QCOMPARE(match.game(Seat::Second).tally().score, score);
    }

    void versusGoesToTheFirstWithThreeRounds()
    {
        for (const Seat winner : allSeats) {
            Match match(Setup::of(GameKind::Versus));
            for (const Seat loser : {opposite(winner), winner, opposite(winner), winner, opposite(winner)}) {
                QVERIFY(!match.isOver());
                topOut(match, loser);
                match.advanceTo(match.now() + 5s);
            }
            QCOMPARE(match.outcome(), winner == Seat::First ? Outcome::Completed : Outcome::Lost);
            QCOMPARE(match.roundsWon(opposite(winner)), 2);
        }
    }

    void toppingOutTogetherIsADraw()
    {
        Match match(Setup::of(GameKind::Versus));
        match.advanceTo(5min);
        QVERIFY(match.round() > 0);
        QCOMPARE(match.roundsWon(Seat::First) + match.roundsWon(Seat::Second), 0);
    }

    void practiceWithoutGravityWaitsForADay()
    {
        Match match(Setup::of(GameKind::Practice));
        const auto piece = match.game().piece();
        match.advanceTo(25h);
        QCOMPARE(match.game().piece(), piece);
        QCOMPARE(match.now(), Match::longest);
        QVERIFY(match.isOver());
    }

    void practiceTakesEditsAndOutlivesToppingOut()
    {
        Match match(Setup::of(GameKind::Practice));
        topOut(match);
        QVERIFY(match.game().isOver() && !match.isOver());

        match.apply(Seat::First, SetBoard{boardFrom({"XXX....XXX"}).cells()});
        match.apply(Seat::First, SetQueue{{PieceType::I, PieceType::Z}});
        match.apply(Seat::First, SetLevel{20});
        match.advanceTo(600ms);
        QCOMPARE(match.game().tally().lines, 1);
        QCOMPARE(match.game().piece().value().type, PieceType::Z);
    }

    void paintingOverThePieceMakesItAppearAfresh()
    {
        Match match(Setup::of(GameKind::Practice));
        const auto fresh = match.game().piece();
        for (int i = 0; i < 19; ++i)
            tap(match, Action::Down);
        match.apply(Seat::First, SetBoard{boardFrom({"XXXXXXXXX."}).cells()});
        QCOMPARE(match.game().piece(), fresh);
    }

    void otherGamesIgnoreEditsAndASecondSeat()
    {
        Match match(Setup::of(GameKind::Marathon));
        const std::string before = stateOf(match);
        match.apply(Seat::First, SetBoard{{Cell::Garbage}});
        match.apply(Seat::First, SetQueue{{PieceType::I, PieceType::I}});
        match.apply(Seat::First, SetLevel{5});
        tap(match, Action::Drop, Seat::Second);
        QCOMPARE(stateOf(match), before);
    }
};

FANGKUAI_TEST(MatchTest, QCoreApplication)
#include "MatchTest.moc"
