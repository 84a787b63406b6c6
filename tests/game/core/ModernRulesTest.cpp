#include "game/core/Finesse.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <cmath>
#include <set>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

Game modern(std::string_view queue, const Rows& rows = {}, GameOptions options = {})
{
    return gameOf(modernRules(), queue, rows, std::move(options));
}

Game withT(int rotation, Point boxCorner, const Rows& rows)
{
    return modern("O", rows, {.piece = Piece{PieceType::T, rotation, boxCorner}});
}

Lock lockAfter(Game game, std::string_view steps)
{
    play(game, steps);
    return lastLock(game);
}

/// Returns the fewest presses for each column, starting at the left wall.
std::string finesseRow(PieceType type, int rotation)
{
    std::string row;
    for (int x = -2; x < Board::width; ++x) {
        const Piece piece{type, rotation, {x, 5}};
        if (Board().fits(modernRules().cells(piece)))
            row += std::to_string(shortestKeys(modernRules(), piece).size());
    }
    return row;
}

const Rows doubleSlot{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"};
constexpr std::string_view iIntoTheWell = "rotate right*4 drop ";

} // namespace

class ModernRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedDealsTheSamePiecesEverywhere()
    {
        Dealer dealer(modernRules().dealing, 42);
        std::string letters;
        while (letters.size() < 21)
            letters += letterOf(dealer.take().type);
        QCOMPARE(letters, std::string("TZLISOJOZSJILTIZSTJLO"));
    }

    void everyBagHasEachPieceAndPreviewsComeTrue()
    {
        Dealer dealer(modernRules().dealing, 7);
        for (int bag = 0; bag < 50; ++bag) {
            std::set<PieceType> types;
            for (int i = 0; i < 7; ++i) {
                QCOMPARE(std::ssize(dealer.previews()), 5);
                const Dealt shown = dealer.previews().front();
                QCOMPARE(dealer.take(), shown);
                types.insert(shown.type);
            }
            QCOMPARE(std::ssize(types), 7);
        }
    }

    void aPieceStepsDownAsItAppearsIfItCan()
    {
        QCOMPARE(bottomRow(modern("T")), 19);
        QCOMPARE(leftmostColumn(modern("T")), 3);
        QCOMPARE(bottomRow(modern("T", repeated("....X.....", 20))), 20);
        QVERIFY(modern("T", repeated("....X.....", 21)).isOver());
    }

    void onlyALockWhollyAboveTheFieldEndsTheGame()
    {
        for (const int height : {19, 20}) {
            Game game = modern("O O", repeated("XXXXXX....", height));
            play(game, "left*4 drop");
            QCOMPARE(game.isOver(), height == 20);
        }
    }

    void turnsGoClockwiseBackAndOver()
    {
        Game game = modern("T");
        play(game, "rotate");
        QCOMPARE(modernRules().cells(*game.piece()), (Cells{{{4, 18}, {4, 19}, {4, 20}, {5, 19}}}));
        play(game, "flip");
        QCOMPARE(game.piece()->rotation, 3);
        play(game, "rotate-back");
        QCOMPARE(game.piece()->rotation, 2);
    }

    void aQuarterTurnsKicksAreThoseOfItsReverseNegated()
    {
        for (const PieceType type : allPieceTypes) {
            for (int from = 0; from < 4; ++from) {
                const int to = (from + 1) % 4;
                Kicks negated = modernRules().orientation(type, to).kicks[from];
                for (Point& kick : negated)
                    kick = Point() - kick;
                QCOMPARE(modernRules().orientation(type, from).kicks[to], negated);
                QCOMPARE(std::ssize(negated), type == PieceType::O ? 1 : 5);
            }
        }
    }

    void theFloorKicksAPieceUpUnlessItsMovesAreSpent()
    {
        const Piece flat = modernRules().landed(Board(), modernRules().spawned(PieceType::T));
        QCOMPARE(modernRules().turned(Board(), flat, Action::Rotate).value().piece.origin,
                 (flat.origin + Point{-1, 1}));
        QVERIFY(!modernRules().turned(Board(), flat, Action::Rotate, {.moves = 15}));
    }

    void holdWorksOnceForEachLock()
    {
        Game game = modern("T I O S");
        play(game, "rotate left hold hold");
        QCOMPARE(game.heldPiece(), PieceType::T);
        QCOMPARE(game.piece()->type, PieceType::I);
        play(game, "drop hold");
        QCOMPARE(game.heldPiece(), PieceType::O);
        QCOMPARE(game.piece(), modernRules().spawned(PieceType::T).moved(oneDown));
    }

    void gravityFollowsItsFormula()
    {
        for (int level = 1; level <= 25; ++level) {
            const int n = std::min(level, 20);
            QCOMPARE(modernRules().continuous()->rowTime(level).count(),
                     std::llround(1e6 * std::pow(0.8 - 0.007 * (n - 1), n - 1)));
        }
        Game game = modern("O", {}, {.level = 2});
        play(game, "wait:792");
        QCOMPARE(bottomRow(game), 19);
        play(game, "wait:1");
        QCOMPARE(bottomRow(game), 18);
    }

    void lockDelay_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("locked");
        const QString fourteenMoves = "rotate*14 ";
        QTest::newRow("not before 500 ms") << "down*19 wait:499" << 0;
        QTest::newRow("at 500 ms") << "down*19 wait:500" << 1;
        QTest::newRow("a shift starts it anew") << "down*19 wait:499 left wait:499" << 0;
        QTest::newRow("so does turning an O") << "down*19 wait:499 rotate wait:499" << 0;
        QTest::newRow("a blocked shift does not") << "left*4 down*19 wait:499 left wait:1" << 1;
        QTest::newRow("nor a blocked down") << "down*19 wait:499 down wait:1" << 1;
        QTest::newRow("fourteen moves are free") << "down*19 " + fourteenMoves << 0;
        QTest::newRow("the fifteenth locks") << "down*19 left " + fourteenMoves << 1;
        QTest::newRow("a new depth forgives them") << "down*18 rotate*20 down " + fourteenMoves << 0;
    }

    void lockDelay()
    {
        QFETCH(QString, steps);
        Game game = modern("O");
        play(game, steps.toStdString());
        QTEST(game.tally().pieces, "locked");
    }

    void aTurnIntoThreeCornersIsATSpin()
    {
        const Lock lock = lockAfter(withT(1, {3, 0}, doubleSlot), "rotate drop");
        QCOMPARE(lock.clear, (Clear{.rows = 2, .spin = Spin::Full}));
        QCOMPARE(lock.points, 1200);
        QCOMPARE(lock.attack, 4);
    }

    void theSamePlaceWithoutATurnIsNone()
    {
        QCOMPARE(lockAfter(withT(2, {3, 0}, doubleSlot), "drop").clear, Clear{.rows = 2});
        QCOMPARE(lockAfter(withT(0, {3, 3}, doubleSlot), "rotate drop").clear, Clear{.rows = 1});
    }

    void anOpenCornerBesideTheNubMakesAMini()
    {
        const Lock lock = lockAfter(withT(0, {0, 0}, {".XXXXXXXXX"}), "rotate drop");
        QCOMPARE(lock.clear, (Clear{.rows = 1, .spin = Spin::Mini}));
    }

    void theFifthKickOfAQuarterTurnMakesAMiniFull()
    {
        // Each ends pointing right, with three corners blocked and one beside the nub open.
        const auto kickAndSpin = [](const Rows& rows, int rotation, Point boxCorner, Action way) {
            const RotationResult turn =
                modernRules().turned(boardFrom(rows), {PieceType::T, rotation, boxCorner}, way).value();
            return std::pair(turn.kick + 1, turn.spin);
        };
        const std::string empty = "..........";
        QCOMPARE(kickAndSpin({"....X.....", empty, "...X......", empty, "...X.X...."}, 2, {3, 2}, Action::RotateBack),
                 std::pair(4, Spin::Mini));
        QCOMPARE(kickAndSpin({"X.........", empty, ".X........", empty, empty}, 0, {0, 2}, Action::Rotate),
                 std::pair(5, Spin::Full));
        QCOMPARE(kickAndSpin({"...X......", empty, "...X.X....", ".....X....", empty}, 3, {3, 0}, Action::Flip),
                 std::pair(5, Spin::Mini));
    }

    void worth_data()
    {
        QTest::addColumn<Clear>("clear");
        QTest::addColumn<int>("points");
        QTest::addColumn<int>("attack");
        QTest::newRow("nothing") << Clear{} << 0 << 0;
        QTest::newRow("single") << Clear{1} << 100 << 0;
        QTest::newRow("double") << Clear{2} << 300 << 1;
        QTest::newRow("triple") << Clear{3} << 500 << 2;
        QTest::newRow("quad") << Clear{4} << 800 << 4;
        QTest::newRow("mini") << Clear{0, Spin::Mini} << 100 << 0;
        QTest::newRow("mini single") << Clear{1, Spin::Mini} << 200 << 0;
        QTest::newRow("mini double") << Clear{2, Spin::Mini} << 400 << 1;
        QTest::newRow("T-spin") << Clear{0, Spin::Full} << 400 << 0;
        QTest::newRow("T-spin single") << Clear{1, Spin::Full} << 800 << 2;
        QTest::newRow("T-spin double") << Clear{2, Spin::Full} << 1200 << 4;
        QTest::newRow("T-spin triple") << Clear{3, Spin::Full} << 1600 << 6;
        QTest::newRow("back-to-back quad") << Clear{.rows = 4, .backToBack = true} << 1200 << 5;
        QTest::newRow("perfect single") << Clear{.rows = 1, .perfect = true} << 900 << 10;
        QTest::newRow("perfect double") << Clear{.rows = 2, .perfect = true} << 1500 << 10;
        QTest::newRow("perfect triple") << Clear{.rows = 3, .perfect = true} << 2300 << 10;
        QTest::newRow("perfect quad") << Clear{.rows = 4, .perfect = true} << 2800 << 10;
        QTest::newRow("all at once") << Clear{4, Spin::None, true, 2, true} << 1200 + 3200 + 100 << 10;
        int combo = 0;
        for (const int attack : {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5}) {
            QTest::addRow("combo %d", combo) << Clear{.rows = 1, .combo = combo} << 100 + 50 * combo << attack;
            ++combo;
        }
    }

    void worth()
    {
        QFETCH(Clear, clear);
        QTEST(static_cast<int>(modernRules().scoring.points({.clear = clear})), "points");
        QTEST(modernRules().scoring.attackOf({clear}).total(), "attack");
    }

    void anEmptyLockBreaksTheComboAndAnEasyClearBreaksBackToBack()
    {
        const Scoring& scoring = modernRules().scoring;
        Chain chain;
        QCOMPARE(scoring.judge(chain, 4, Spin::None, false), Clear{4});
        QCOMPARE(scoring.judge(chain, 1, Spin::Mini, false), (Clear{1, Spin::Mini, true, 1}));
        QCOMPARE(scoring.judge(chain, 0, Spin::None, false), Clear{});
        QCOMPARE(scoring.judge(chain, 4, Spin::None, false), (Clear{4, Spin::None, true, 0}));
        QCOMPARE(scoring.judge(chain, 3, Spin::None, false), (Clear{3, Spin::None, false, 1}));
        QCOMPARE(scoring.judge(chain, 4, Spin::None, false), (Clear{4, Spin::None, false, 2}));
    }

    void clearsCountByTheLevelBeforeThemAndDropsByNone()
    {
        Game game = modern("I I I", repeated("XXXXXXXXX.", 12), {.level = 3});
        for (int i = 0; i < 3; ++i)
            play(game, iIntoTheWell);
        QCOMPARE(game.level(), 4);
        QCOMPARE(game.tally().score, 3 * (800 + 1250 + 1300 + 3200) + 3 * 2 * 17);
        QCOMPARE(game.tally().backToBacks, 2);
        QCOMPARE(game.tally().perfectClears, 1);
        QCOMPARE(game.takeEvents().back().kind, Event::Kind::LevelledUp);
    }

    void garbageWaitsAndRisesEightRowsALock()
    {
        Game game = modern("O O O");
        game.receiveAttack(10);
        play(game, "wait:499 left*4 drop");
        QCOMPARE(game.board().garbageRows(), 0);
        play(game, "wait:1 right*4 drop");
        QCOMPARE(game.board().garbageRows(), 8);
        play(game, "drop");
        const Rows rows = rowsOf(game.board());
        QCOMPARE(Rows(rows.end() - 10, rows.end()), repeated(rows.back(), 10));
        QCOMPARE(std::ranges::count(rows.back(), '.'), 1);
    }

    void anAttackCancelsWaitingGarbageFirst()
    {
        for (const int waiting : {1, 6}) {
            Game game = modern("I", repeated("XXXXXXXXX.", 5));
            game.receiveAttack(waiting);
            play(game, "wait:500");
            play(game, iIntoTheWell);
            QCOMPARE(lastLock(game).rowsSent(), waiting == 1 ? 3 : 0);
            QCOMPARE(game.garbage().waitingRows(), waiting == 1 ? 0 : 2);
            QCOMPARE(game.board().stackHeight(), 1);
        }
    }

    void garbageThatPushesACellOffTheTopEndsTheGame()
    {
        for (const int height : {39, 40}) {
            Game game = modern("O O", repeated("X.........", height));
            game.receiveAttack(1);
            play(game, "wait:500 drop");
            QCOMPARE(game.isOver(), height == 40);
        }
    }

    void finesseTable()
    {
        using enum PieceType;
        QCOMPARE(finesseRow(O, 0), std::string("122101221"));
        for (const int half : {0, 2}) {
            QCOMPARE(finesseRow(I, half), std::string("1210121"));
            QCOMPARE(finesseRow(I, half + 1), std::string("2222112222"));
            for (const PieceType type : {S, Z}) {
                QCOMPARE(finesseRow(type, half), std::string("12101221"));
                QCOMPARE(finesseRow(type, half + 1), std::string("222112322"));
            }
        }
        for (const PieceType type : {T, J, L}) {
            QCOMPARE(finesseRow(type, 0), std::string("12101221"));
            QCOMPARE(finesseRow(type, 1), std::string("223212332"));
            QCOMPARE(finesseRow(type, 2), std::string("34323443"));
            QCOMPARE(finesseRow(type, 3), std::string("232123322"));
        }
    }

    void aFaultIsMorePressesThanTheTable()
    {
        QVERIFY(lockAfter(modern("T"), "left*3 drop").finesseFault);
        QVERIFY(lockAfter(modern("T"), "rotate*3 drop").finesseFault);
        QVERIFY(!lockAfter(modern("T"), "+left wait:300 down*3 drop").finesseFault);
        QVERIFY(!lockAfter(modern("T"), "flip drop").finesseFault);
        QVERIFY(!lockAfter(modern("T T"), "left*3 hold drop").finesseFault);
        QVERIFY(!lockAfter(withT(1, {3, 0}, doubleSlot), "rotate*5 drop").finesseFault);
    }
};

FANGKUAI_TEST(ModernRulesTest, QCoreApplication)
#include "ModernRulesTest.moc"
