#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <set>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

std::string firstDealt(const Rules& rules, std::uint64_t seed)
{
    Dealer dealer(rules.dealing, seed);
    std::string text;
    for (int i = 0; i < 10; ++i) {
        const Dealt dealt = dealer.take();
        text += {letterOf(dealt.type), static_cast<char>('0' + dealt.rotation), ' '};
    }
    return text;
}

} // namespace

/// Tests the Classic and Basic rule sets.
class TutorialRulesTest : public QObject {
    Q_OBJECT

private slots:
    void generatorIsSplitMix64()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xE220A8397B1DCDAFU);
        QCOMPARE(random.next(), 0x6E789E6AA1B965F4U);
    }

    void aSeedDealsTheSamePiecesEverywhere()
    {
        QCOMPARE(firstDealt(classicRules(), 42), std::string("J3 I0 L2 T0 L2 J2 O3 I2 S1 Z0 "));
        QCOMPARE(firstDealt(basicRules(), 42), std::string("J0 J0 I0 T0 L0 Z0 T0 L0 L0 J0 "));
    }

    void classicDealsEveryPieceInEveryRotation()
    {
        Dealer dealer(classicRules().dealing, 1);
        std::set<std::pair<PieceType, int>> seen;
        for (int i = 0; i < 500; ++i) {
            const Dealt shown = dealer.previews().front();
            QCOMPARE(dealer.take(), shown);
            seen.emplace(shown.type, shown.rotation);
        }
        QCOMPARE(std::ssize(seen), 28);
    }

    void classicPieceAppearsWithItsLowestCellInTheTopRow()
    {
        for (const char* queue : {"I0", "I1", "T2", "L3", "O"})
            QCOMPARE(bottomRow(gameOf(classicRules(), queue)), 21);
        QCOMPARE(leftmostColumn(gameOf(classicRules(), "I0")), 4);
    }

    void classicGravityKeepsItsBeat()
    {
        Game game = gameOf(classicRules(), "O");
        play(game, "wait:400 down wait:99");
        QCOMPARE(bottomRow(game), 20);
        play(game, "wait:1");
        QCOMPARE(bottomRow(game), 19);
    }

    void classicKicksUpToTwoColumns()
    {
        Game game = gameOf(classicRules(), "I1");
        play(game, "down*10 right*9 rotate");
        QCOMPARE(game.piece()->rotation, 2);
        QCOMPARE(leftmostColumn(game), 6);
    }

    void classicLocksAtABlockedDownOrGravityStep()
    {
        for (const char* last : {"down", "wait:500"}) {
            Game game = gameOf(classicRules(), "O");
            play(game, "down*21");
            QCOMPARE(game.tally().pieces, 0);
            play(game, last);
            QCOMPARE(game.tally().pieces, 1);
        }
    }

    void classicRowsScoreAtOnceAndStayLit()
    {
        Game game = gameOf(classicRules(), "O T", repeated("XXXXX..XXX", 2));
        play(game, "drop left drop wait:299");
        QCOMPARE(game.tally().score, 20);
        QVERIFY(game.isClearing() && !game.piece());
        QCOMPARE(rowsOf(game.board()), repeated("XXXXXOOXXX", 2));

        play(game, "wait:1");
        QCOMPARE(rowsOf(game.board()), Rows());
        QCOMPARE(game.piece(), classicRules().spawned(PieceType::T));
    }

    void classicLockAboveTheFieldEndsTheGameAndScoresNothing()
    {
        Rows rows = repeated(".XXXXXXXXX", 22);
        rows.front() = "XXXXX..XXX";
        Game game = gameOf(classicRules(), "O", rows);
        play(game, "drop");
        QVERIFY(game.isOver());
        QCOMPARE(game.tally().score, 0);
        QCOMPARE(game.tally().pieces, 1);
    }

    void aBlockedSpawnEndsTheGame()
    {
        for (const Rules* rules : {&classicRules(), &basicRules()}) {
            const Game game = gameOf(*rules, "O", repeated("....XX....", 22));
            QVERIFY(game.isOver() && !game.piece());
            QCOMPARE(game.nextDeadline(), never);
        }
    }

    void modernKeysDoNothing()
    {
        for (const Rules* rules : {&classicRules(), &basicRules()}) {
            Game game = gameOf(*rules, "T L");
            play(game, "hold flip rotate-back");
            QCOMPARE(game.piece(), rules->spawned(PieceType::T));
            QCOMPARE(game.tally().keys, 0);
        }
    }

    void basicHasNoPreviewAndNoDrop()
    {
        Game game = gameOf(basicRules(), "T");
        play(game, "drop");
        QCOMPARE(game.piece()->origin, (Point{4, 19}));
        QVERIFY(game.previews().empty());
    }

    void basicUprightICannotTurnNearTheRightWall()
    {
        Game game = gameOf(basicRules(), "I");
        play(game, "right*3 rotate");
        QCOMPARE(game.piece()->rotation, 0);
        play(game, "left rotate");
        QCOMPARE(game.piece()->rotation, 1);
        QCOMPARE(leftmostColumn(game), 6);
    }

    void basicLocksOnlyByGravityAndClearsAtOnce()
    {
        Game game = gameOf(basicRules(), "O T", {"XXXX..XXXX"});
        play(game, "down*30 wait:999");
        QCOMPARE(game.tally().pieces, 0);
        play(game, "wait:1");
        QCOMPARE(game.tally().score, 10);
        QCOMPARE(rowsOf(game.board()), Rows{"....OO...."});
        QCOMPARE(game.piece()->type, PieceType::T);
    }

    void basicIntervalIsAdjustable()
    {
        Game game = gameOf(basicRules(), "O", {}, {.interval = 100ms});
        play(game, "wait:500");
        QCOMPARE(bottomRow(game), 13);
    }

    void basicEndsWhenTheTopRowIsTakenAfterALock()
    {
        for (const int height : {19, 20}) {
            Game game = gameOf(basicRules(), "O O", repeated("X.........", height));
            play(game, "down*18 wait:1000");
            QCOMPARE(game.isOver(), height == 20);
        }
    }
};

FANGKUAI_TEST(TutorialRulesTest, QCoreApplication)
#include "TutorialRulesTest.moc"
