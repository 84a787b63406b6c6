#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

using Points = std::vector<Point>;

/// Only O pieces come, and each that drops straight down takes the two middle columns.
Setup stageOver(const Rows& board, const Goal& goal, const Rows& goalCells = {}, int variant = Variant::alone)
{
    Setup setup = Setup::ofVariant(GameKind::Journey, variant, 1);
    setup.goal = goal;
    setup.level = setup.info().levels.least;
    setup.speedsUp = false;
    setup.start = {boardFrom(board), std::vector(40, PieceType::O)};
    setup.stage = {.id = "test", .goalCells = boardFrom(goalCells).cells()};
    return setup;
}

Rows wellOf(int rows)
{
    return repeated("XXXX..XXXX", rows);
}

void dropAtLeftWall(Match& match, Seat seat = Seat::First)
{
    for (int step = 0; step < 4; ++step)
        tap(match, Action::Left, seat);
    tap(match, Action::Drop, seat);
}

/// The pieces rest on the well's left edge, so that none of them clears a row.
void topOutOverWell(Match& match, Seat seat)
{
    for (int pieces = 0; pieces < 12 && !match.game(seat).isOver(); ++pieces) {
        tap(match, Action::Left, seat);
        tap(match, Action::Drop, seat);
    }
    QVERIFY(match.game(seat).isOver());
}

Events eventsOf(Match& match, Event::Kind kind)
{
    Events events = match.takeEvents();
    std::erase_if(events, [kind](const Event& event) { return event.kind != kind; });
    return events;
}

void loseRound(Match& match, Seat seat)
{
    topOut(match, seat);
    match.advanceTo(match.now() + 6s);
}

} // namespace

/// Tests what the journey adds to the rules: its goals, play together, and the handicap that moves.
class StageRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aLanternIsFreedWithItsRowAndThoseAboveSink()
    {
        Match match(stageOver({"XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX", "XXXXXXXXX."},
                              goals::FreeLanterns{2},
                              {".X........", "..........", "........X.", "..........", "X........."}));
        tap(match, Action::Drop);
        const Events freed = eventsOf(match, Event::Kind::LanternFreed);
        QCOMPARE(freed.size(), 1U);
        QCOMPARE(freed.front().cell, (Point{8, 2}));
        QCOMPARE(match.goalCells(Seat::First).open(), (Points{{0, 0}, {1, 2}}));
        QCOMPARE(match.progress().left(), 1);
        QVERIFY(!match.isOver());

        tap(match, Action::Drop);
        QCOMPARE(match.outcome(), Outcome::Completed);
    }

    void lanternsRiseWithTheGarbage()
    {
        Setup setup = stageOver(wellOf(2), goals::FreeLanterns{1}, {".........X", ".........."});
        setup.feed = {.every = 5s, .rows = 2};
        Match match(setup);
        for (const int row : {3, 5}) {
            match.advanceTo(match.now() + 6s);
            dropAtLeftWall(match);
            QCOMPARE(match.goalCells(Seat::First).open(), (Points{{9, row}}));
        }
        for (int pieces = 0; pieces < 2; ++pieces)
            tap(match, Action::Drop);
        QCOMPARE(eventsOf(match, Event::Kind::LanternFreed).at(0).cell, (Point{9, 5}));
        QCOMPARE(match.outcome(), Outcome::Completed);
    }

    void aDotStaysWhereItIsAndStaysCoveredWhenItsRowGoes()
    {
        Match match(stageOver(wellOf(2), goals::FillPicture{1}, {"....ZZ....", "..........", "....Z....."}));
        tap(match, Action::Drop);
        QCOMPARE(match.game().board(), Board());
        QCOMPARE(match.goalCells(Seat::First).open(), (Points{{4, 2}, {5, 2}}));
        tap(match, Action::Drop);
        QVERIFY(!match.isOver());
        tap(match, Action::Drop);
        QCOMPARE(match.outcome(), Outcome::Completed);
    }

    void aPictureMayLackItsSpareDotsOnlyOnceThePiecesHaveRunOut()
    {
        for (const auto& [spare, outcome] : {std::pair(1, Outcome::Lost), {2, Outcome::Completed}}) {
            Setup setup = stageOver({}, goals::FillPicture{spare}, {"ZZ..ZZ...."});
            setup.stage.pieces = 2;
            Match match(setup);
            tap(match, Action::Drop);
            QVERIFY(!match.isOver());
            tap(match, Action::Drop);
            QCOMPARE(match.outcome(), outcome);
        }
    }

    void aPictureEndsAsSoonAsAllItsDotsAreCoveredOrBuried()
    {
        for (const auto& [spare, outcome] : {std::pair(0, Outcome::Lost), {1, Outcome::Completed}}) {
            Match match(stageOver({".....X...."}, goals::FillPicture{spare}, {"ZZ..Z....."}));
            tap(match, Action::Drop);
            QVERIFY(!match.isOver());
            dropAtLeftWall(match);
            QCOMPARE(match.outcome(), outcome);
        }
    }

    void onlyAClearOfEnoughRowsCounts()
    {
        for (const auto& [rows, done] : {std::pair(2, 2), {3, 0}}) {
            Match match(stageOver(wellOf(5), goals::ClearAtOnce{rows, 3}));
            for (int pieces = 0; pieces < 3; ++pieces)
                tap(match, Action::Drop);
            QCOMPARE(match.game().tally().lines, 5);
            QCOMPARE(match.progress().done, done);
        }

        Setup setup = stageOver(repeated("XXXXX.XXXX", 4), goals::ClearAtOnce{3, 1});
        setup.start.queue.front() = PieceType::I;
        Match quad(setup);
        tap(quad, Action::Rotate);
        tap(quad, Action::Drop);
        QCOMPARE(quad.outcome(), Outcome::Completed);
    }

    void theLastPieceMayStillReachTheGoal()
    {
        for (const auto& [lines, outcome] : {std::pair(4, Outcome::Completed), {5, Outcome::Lost}}) {
            Setup setup = stageOver(wellOf(6), goals::ClearLines{lines});
            QCOMPARE(Match(setup).piecesLeft(), std::nullopt);
            setup.stage.pieces = 2;
            Match match(setup);
            tap(match, Action::Hold);
            tap(match, Action::Drop);
            QCOMPARE(match.piecesLeft(), 1);
            tap(match, Action::Drop);
            QCOMPARE(match.outcome(), outcome);
            QCOMPARE(match.winner().has_value(), outcome == Outcome::Completed);
        }
    }

    void twoTogetherAddUpTheirLinesAndPiecesAndNeverAttack()
    {
        Setup setup = stageOver(wellOf(6), goals::ClearLines{6}, {}, Variant::together);
        setup.stage.pieces = 5;
        Match match(setup);
        tap(match, Action::Drop, Seat::First);
        tap(match, Action::Drop, Seat::Second);
        for (const Seat seat : allSeats) {
            QCOMPARE(match.seenFrom(seat).progress().done, 4);
            QCOMPARE(match.seenFrom(seat).piecesLeft(), 3);
            QCOMPARE(match.game(seat).garbage().waitingRows(), 0);
        }
        QCOMPARE(eventsOf(match, Event::Kind::Helped), Events());
        tap(match, Action::Drop, Seat::Second);
        QVERIFY(match.isWonBy(Seat::First) && match.isWonBy(Seat::Second));
    }

    void twoTogetherShareOnePicture()
    {
        Match match(stageOver({}, goals::FillPicture{1}, {"ZZ..ZZ...."}, Variant::together));
        tap(match, Action::Drop, Seat::Second);
        QCOMPARE(match.goalCells(Seat::First).done(), 2);
        dropAtLeftWall(match, Seat::First);
        QCOMPARE(match.outcome(), Outcome::Completed);
    }

    void garbageComesToBothEvenWhileOneIsOut()
    {
        Setup setup = stageOver({}, goals::PlayFor{20s}, {}, Variant::together);
        setup.feed = {.every = 6s, .rows = 1};
        Match match(setup);
        match.advanceTo(7s);
        for (const Seat seat : allSeats)
            QCOMPARE(match.game(seat).garbage().waitingRows(), 1);
        topOut(match, Seat::First);
        match.advanceTo(1min);
        QCOMPARE(match.game(Seat::Second).garbage().waitingRows(), 3);
        QCOMPARE(match.outcome(), Outcome::Completed);
    }

    void aClearTakesAsManyRowsFromAPartnerWhoIsHigherAndPastTheMiddle()
    {
        Match match(stageOver(wellOf(8), goals::ClearLines{99}, {}, Variant::together));
        dropAtLeftWall(match, Seat::Second);
        tap(match, Action::Drop, Seat::First);
        QCOMPARE(match.game(Seat::Second).board().stackHeight(), 10);

        dropAtLeftWall(match, Seat::Second);
        tap(match, Action::Drop, Seat::First);
        QCOMPARE(rowsOf(match.game(Seat::Second).board()),
                 (Rows{"OO........", "OO........", "OO........", "OO........", "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX",
                       "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX"}));
        const Events helped = eventsOf(match, Event::Kind::Helped);
        QCOMPARE(helped.size(), 1U);
        QCOMPARE(helped.front().seat, Seat::Second);
        QCOMPARE(match.progress().done, 4);

        Match level(stageOver(wellOf(14), goals::ClearLines{99}, {}, Variant::together));
        dropAtLeftWall(level, Seat::First);
        tap(level, Action::Drop, Seat::First);
        QCOMPARE(level.game(Seat::Second).board().stackHeight(), 14);
    }

    void whoeverHasNoLanternsLeftFreesTheirPartners()
    {
        Match match(stageOver(wellOf(6), goals::FreeLanterns{2}, {"X.........", "..........", ".........."},
                              Variant::together));
        for (int pieces = 0; pieces < 2; ++pieces)
            tap(match, Action::Drop, Seat::Second);
        QCOMPARE(match.goalCells(Seat::First).open(), (Points{{0, 0}}));
        QVERIFY(!match.isOver());
        match.takeEvents();
        tap(match, Action::Drop, Seat::Second);
        QCOMPARE(eventsOf(match, Event::Kind::LanternFreed).at(0).seat, Seat::First);
        QCOMPARE(match.outcome(), Outcome::Completed);
    }

    void aClearBringsBackAPartnerWhoHasToppedOut()
    {
        for (const Seat weaker : allSeats) {
            Match match(stageOver(wellOf(4), goals::ClearLines{99}, {}, Variant::together));
            topOutOverWell(match, weaker);
            QVERIFY(match.game(weaker).isOver() && !match.isOver());
            match.advanceTo(10s);
            tap(match, Action::Drop, opposite(weaker));
            QVERIFY(!match.game(weaker).isOver());
            QCOMPARE(match.game(weaker).board().stackHeight(), 10);
            const int pieces = match.game(weaker).tally().pieces;
            tap(match, Action::Drop, weaker);
            QCOMPARE(match.game(weaker).tally().pieces, pieces + 1);

            for (const Seat seat : allSeats)
                topOutOverWell(match, seat);
            QCOMPARE(match.outcome(), Outcome::Lost);
            QVERIFY(!match.isWonBy(Seat::First) && !match.isWonBy(Seat::Second));
        }
    }

    void comingBackFreesNoLanternAndLosesNone()
    {
        const Rows lanterns = repeated("X.........", 12);
        Rows board = repeated("X.........", 8);
        std::ranges::copy(wellOf(4), std::back_inserter(board));
        Match match(stageOver(board, goals::FreeLanterns{24}, lanterns, Variant::together));
        topOutOverWell(match, Seat::Second);
        tap(match, Action::Drop, Seat::First);
        QVERIFY(!match.game(Seat::Second).isOver());
        QCOMPARE(match.progress().done, 2);
        QCOMPARE(match.goalCells(Seat::Second).open().size(), 12U);
        QCOMPARE(match.game(Seat::Second).board().rowMask(11), 1);
    }

    void aKeyThatWasHeldAtToppingOutIsNotHeldOnComingBack()
    {
        Match match(stageOver(wellOf(4), goals::ClearLines{99}, {}, Variant::together));
        tap(match, Action::Left, Seat::Second);
        match.apply(Seat::Second, KeyChange{KeyChange::Kind::Press, Action::Right});
        topOutOverWell(match, Seat::Second);
        match.advanceTo(10s);
        tap(match, Action::Drop, Seat::First);
        match.advanceTo(11s);
        QCOMPARE(leftmostColumn(match.game(Seat::Second)), 4);
    }

    void onlyAStageHasTheTermsOfOne()
    {
        const auto isValidWith = [](int variant, const std::function<void(Setup&)>& change) {
            Setup setup = Setup::ofVariant(GameKind::Journey, variant);
            change(setup);
            return setup.isValid();
        };
        QVERIFY(isValidWith(Variant::together, [](Setup& s) { s.stage = {"a-1", true, 9}; }));
        QVERIFY(!isValidWith(Variant::alone, [](Setup& s) { s.stage.id = "A b"; }));
        QVERIFY(!isValidWith(Variant::alone, [](Setup& s) { s.stage.pieces = -1; }));
        QVERIFY(!isValidWith(Variant::alone, [](Setup& s) { s.goal = goals::ClearAtOnce{5, 1}; }));
        QVERIFY(!isValidWith(Variant::together, [](Setup& s) { s.goal = goals::DigRows{5}; }));
        QVERIFY(!isValidWith(Variant::together, [](Setup& s) { s.handicapMoves = true; }));
        QVERIFY(!isValidWith(Variant::againstAnimal, [](Setup& s) { s.stage.pieces = 9; }));
        QVERIFY(!isValidWith(Variant::againstAnimal, [](Setup& s) { s.feed.every = 5s; }));
        QVERIFY(!isValidWith(Variant::againstAnimal, [](Setup& s) { s.linked = true; }));
        QVERIFY(!(Setup{.stage = {.pieces = 9}}.isValid()));
        QVERIFY(!(Setup{.goal = goals::FreeLanterns{1}}.isValid()));
        QVERIFY(!(Setup{.goal = goals::FillPicture{1}}.isValid()));
    }

    void theHandicapMovesAStepTowardTheLoserOfEachRound()
    {
        Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople);
        setup.goal = goals::WinRounds{9};
        setup.handicap = {Seat::Second, 1};
        Match fixed(setup);
        loseRound(fixed, Seat::First);
        QCOMPARE(fixed.handicap(), setup.handicap);

        setup.handicapMoves = true;
        Match match(setup);
        using enum Seat;
        for (const auto& [loser, step] : {std::pair(First, 0), {First, -1}, {First, -2}, {Second, -1}}) {
            loseRound(match, loser);
            QCOMPARE(signedStepOf(match.handicap()), step);
        }
        QCOMPARE(match.setup().handicap, setup.handicap);
        const Handicap most{Second, Handicap::steps.most};
        QCOMPARE(movedToward(Second, most), most);
    }

    void theNextRoundIsPlayedWithTheMovedHandicap()
    {
        const auto attackOfLoser = [](bool moves) {
            Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople);
            setup.start = {boardFrom(wellOf(4)), std::vector(40, PieceType::O)};
            setup.handicap = {Seat::First, 2};
            setup.handicapMoves = moves;
            Match match(setup);
            topOutOverWell(match, Seat::First);
            match.advanceTo(6s);
            tap(match, Action::Drop);
            return match.totalsInRound(Seat::First).attack;
        };
        // A double sends one row, and each of its lines 0.6 more at the second step, or 1.6 at the third.
        QCOMPARE(attackOfLoser(false), 2);
        QCOMPARE(attackOfLoser(true), 4);
    }

    void aDrawnRoundMovesNothingAndAMovingHandicapIsNotRanked()
    {
        Setup setup = Setup::of(GameKind::Versus);
        setup.handicapMoves = true;
        QVERIFY(setup.isValid() && !setup.isRanked());
        Match match(setup);
        while (!match.isBetweenRounds())
            match.advanceTo(match.nextDeadline());
        QCOMPARE(match.roundsWon(Seat::First) + match.roundsWon(Seat::Second), 0);
        QCOMPARE(match.handicap(), std::nullopt);
    }
};

FANGKUAI_TEST(StageRulesTest, QCoreApplication)
#include "StageRulesTest.moc"
