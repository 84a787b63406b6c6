#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// The column and row in which an O ends up.
using Place = std::pair<int, int>;
constexpr Place inTheGap{2, 0};
constexpr Place acrossTheGap{0, 1};

Place placeAfter(std::string_view steps, int level, const Handling& handling)
{
    Game game = gameOf(modernRules(), "O", {"XX..XXXXX."}, {.handling = handling, .level = level});
    play(game, steps);
    return {leftmostColumn(game), bottomRow(game)};
}

} // namespace

class HeldKeysTest : public QObject {
    Q_OBJECT

private slots:
    /// The O starts in column 4.
    void shifting_data()
    {
        QTest::addColumn<int>("das");
        QTest::addColumn<int>("arr");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("column");
        QTest::newRow("once on the press") << 167 << 33 << "+left wait:166" << 3;
        QTest::newRow("again after DAS") << 167 << 33 << "+left wait:167" << 2;
        QTest::newRow("not before ARR") << 167 << 33 << "+left wait:199" << 2;
        QTest::newRow("again after ARR") << 167 << 33 << "+left wait:200" << 1;
        QTest::newRow("a release stops it") << 167 << 33 << "+left wait:100 -left wait:500" << 3;
        QTest::newRow("a repeat comes before a release") << 167 << 33 << "+left wait:167 -left" << 2;
        QTest::newRow("a second press is none") << 167 << 33 << "+left wait:100 +left wait:67" << 2;
        QTest::newRow("a turn does not disturb it") << 167 << 33 << "+left wait:100 rotate wait:100" << 1;
        QTest::newRow("the later key acts") << 100 << 50 << "+left wait:10 +right wait:150" << 6;
        QTest::newRow("the earlier waits for its beat")
            << 100 << 50 << "+left wait:90 +right wait:30 -right wait:29" << 4;
        QTest::newRow("the earlier keeps its beat") << 100 << 50 << "+left wait:90 +right wait:30 -right wait:30" << 3;
        QTest::newRow("releasing the earlier") << 100 << 50 << "+left +right -left wait:100" << 5;
        QTest::newRow("a wall delays no beat") << 100 << 50 << "+left wait:420 drop wait:30" << 3;
        QTest::newRow("a wall saves up no beats") << 100 << 50 << "+left wait:450 drop wait:49" << 4;
        QTest::newRow("ARR 0 waits for DAS") << 100 << 0 << "+right wait:99" << 5;
        QTest::newRow("ARR 0 slides") << 100 << 0 << "+right wait:100" << 8;
        QTest::newRow("ARR 0 slides the next piece") << 100 << 0 << "+right wait:100 drop" << 8;
        QTest::newRow("ARR 0 slides back") << 100 << 0 << "+right wait:100 left" << 8;
    }

    void shifting()
    {
        QFETCH(int, das);
        QFETCH(int, arr);
        QFETCH(QString, steps);
        Game game = gameOf(modernRules(), "O O", {}, {.handling = {Millis(das), Millis(arr)}});
        play(game, steps.toStdString());
        QTEST(leftmostColumn(game), "column");
    }

    void arrZeroSlidesAgainAfterATurnAndAFall()
    {
        const GameOptions options{.handling = {100ms, 0ms}};
        Game turned = gameOf(modernRules(), "I", {}, options);
        play(turned, "+left wait:100 rotate");
        QCOMPARE(leftmostColumn(turned), 0);

        Rows shelf = repeated("..........", 20);
        shelf.front() = "XX........";
        Game fallen = gameOf(modernRules(), "I", shelf, options);
        play(fallen, "+left wait:100");
        QCOMPARE(leftmostColumn(fallen), 2);
        play(fallen, "wait:900");
        QCOMPARE(leftmostColumn(fallen), 0);
    }

    void aRepeatComesBeforeGravityAtTheSameInstant()
    {
        Rows shelf = repeated("..........", 20);
        shelf.front() = "XX........";
        Game game = gameOf(modernRules(), "I", shelf, {.handling = {100ms, 100ms}});
        play(game, "+left wait:1000");
        QCOMPARE(bottomRow(game), 18);
        QCOMPARE(leftmostColumn(game), 2);
        play(game, "wait:100");
        QCOMPARE(leftmostColumn(game), 1);
    }

    void aKeyHeldAgainstAWallSetsNoDeadline()
    {
        Game game = gameOf(modernRules(), "O", {}, {.handling = {1ms, 1ms}, .level = modernWithoutGravity});
        play(game, "+left wait:10");
        QCOMPARE(game.nextDeadline(), never);
    }

    void aHeldKeyGoesOnWhenArrRisesFromZero()
    {
        Game game = gameOf(modernRules(), "O O", {}, {.handling = {100ms, 0ms}});
        play(game, "+left wait:120");
        game.setHandling({100ms, 50ms});
        play(game, "drop wait:30");
        QCOMPARE(leftmostColumn(game), 3);
    }

    void aChargedKeyRepeatsFromNow()
    {
        Game game = gameOf(modernRules(), "O");
        game.charge(Action::Left);
        play(game, "wait:33");
        QCOMPARE(leftmostColumn(game), 2);
    }

    void turnsAndDropsNeverRepeat()
    {
        Game game = gameOf(modernRules(), "T T");
        play(game, "+drop +rotate wait:3000 +drop +rotate");
        QCOMPARE(game.tally().pieces, 1);
        QCOMPARE(game.piece()->rotation, 1);
    }

    void downRepeatsAfter170MillisecondsThenEvery50()
    {
        for (const Rules* rules : {&classicRules(), &basicRules()}) {
            Game game = gameOf(*rules, "O");
            const int start = bottomRow(game);
            play(game, "+down wait:169");
            QCOMPARE(bottomRow(game), start - 1);
            play(game, "wait:50");
            QCOMPARE(bottomRow(game), start - 2);
            play(game, "wait:1");
            QCOMPARE(bottomRow(game), start - 3);
        }
    }

    void downStopsRepeatingAtALock()
    {
        Game game = gameOf(classicRules(), "O O");
        play(game, "+down drop wait:499");
        QCOMPARE(bottomRow(game), 21);
    }

    void keysPressedDuringAClearDelayRepeatAfterIt()
    {
        Game game = gameOf(classicRules(), "O O", {"XXXXX..XXX"});
        play(game, "drop wait:133 +left wait:167");
        QCOMPARE(leftmostColumn(game), 4);
    }

    void modernDownSpeedsGravityAcrossPieces()
    {
        Game game = gameOf(modernRules(), "O O");
        play(game, "+down wait:100");
        QCOMPARE(bottomRow(game), 16);
        QCOMPARE(game.tally().score, 3);
        play(game, "drop wait:50");
        QCOMPARE(bottomRow(game), 18);
        play(game, "-down wait:999");
        QCOMPARE(bottomRow(game), 18);
    }

    void instantSoftDropLandsWithoutLocking()
    {
        Game game = gameOf(modernRules(), "O", {}, {.handling = {.softDrop = Handling::instantSoftDrop}});
        play(game, "down");
        QCOMPARE(bottomRow(game), 0);
        QCOMPARE(game.tally().score, 19);
    }

    void theGuardIgnoresADropJustAfterAPieceLockedByItself()
    {
        for (const bool guard : {false, true}) {
            Game game = gameOf(modernRules(), "O O O", {}, {.handling = {.dropGuard = guard}});
            play(game, "down*19 wait:599 drop");
            QCOMPARE(game.tally().pieces, guard ? 1 : 2);
            play(game, "wait:1 drop drop");
            QCOMPARE(game.tally().pieces, guard ? 3 : 4);
        }
    }

    /// DAS is 100 ms and the cut 50 ms. Each O starts in column 4.
    void dasCut_data()
    {
        QTest::addColumn<int>("arr");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("column");
        QTest::newRow("a turn holds up the repeats") << 20 << "+right wait:110 rotate wait:49" << 6;
        QTest::newRow("for just that long") << 20 << "+right wait:110 rotate wait:50" << 7;
        QTest::newRow("the old beat is gone") << 20 << "+right wait:115 rotate wait:69" << 7;
        QTest::newRow("and a new one begins") << 20 << "+right wait:115 rotate wait:70" << 8;
        QTest::newRow("a second turn starts it anew") << 20 << "+right wait:110 rotate wait:40 flip wait:49" << 6;
        QTest::newRow("it may outlast DAS") << 20 << "+right wait:90 rotate wait:49" << 5;
        QTest::newRow("it never shortens DAS") << 20 << "+right rotate wait:99" << 5;
        QTest::newRow("nor hastens a slow repeat") << 200 << "+right wait:110 rotate wait:189" << 6;
        QTest::newRow("a new piece waits") << 20 << "+right wait:300 drop wait:49" << 4;
        QTest::newRow("and then moves") << 20 << "+right wait:300 drop wait:50" << 5;
        QTest::newRow("so does one from the hold") << 20 << "+right wait:300 hold wait:49" << 4;
        QTest::newRow("the older key waits too") << 20 << "+right wait:300 +left drop -left wait:49" << 4;
        QTest::newRow("a release during it is final") << 20 << "+right wait:300 drop -right wait:99" << 4;
        QTest::newRow("a tap still moves") << 20 << "wait:100 rotate left drop left" << 3;
        QTest::newRow("ARR 0, a new piece waits") << 0 << "+right wait:300 drop wait:49" << 4;
        QTest::newRow("ARR 0, and then slides") << 0 << "+right wait:300 drop wait:50" << 8;
        QTest::newRow("ARR 0, a turn holds it up") << 0 << "+right wait:90 rotate wait:49" << 5;
        QTest::newRow("ARR 0, for just that long") << 0 << "+right wait:90 rotate wait:50" << 8;
        QTest::newRow("ARR 0, a fall does not end it") << 0 << "+right wait:300 drop down wait:49" << 4;
        QTest::newRow("ARR 0, a tap still moves") << 0 << "+right wait:300 drop left wait:49" << 3;
        QTest::newRow("ARR 0, the slide follows a tap") << 0 << "+right wait:300 drop left wait:50" << 8;
    }

    void dasCut()
    {
        QFETCH(int, arr);
        QFETCH(QString, steps);
        Game game = gameOf(modernRules(), "O O", {}, {.handling = {.das = 100ms, .arr = Millis(arr), .dasCut = 50ms}});
        play(game, steps.toStdString());
        QTEST(leftmostColumn(game), "column");
    }

    void aTurnThatFailsCutsNothing()
    {
        Game game = gameOf(basicRules(), "I", {}, {.handling = {.das = 100ms, .dasCut = 50ms}});
        play(game, "right*5 +left wait:90 rotate wait:10");
        QCOMPARE(game.piece()->rotation, 0);
        QCOMPARE(leftmostColumn(game), 7);
    }

    void atTopSpeedASlideSkatesOverAGapUnlessItFallsFirst()
    {
        QCOMPARE(placeAfter("+left wait:200", 20, {.arr = 0ms}), acrossTheGap);
        QCOMPARE(placeAfter("+left wait:200", 20, {.arr = 0ms, .fallsBeforeSliding = true}), inTheGap);
    }

    void fallingFirstIsWhatTheQuickestRepeatDoesAnyway()
    {
        for (const int level : {18, 19, 20}) { // A row takes 1.457, 0.824 and 0.455 ms.
            const Place repeated = placeAfter("+left wait:200", level, {.arr = 1ms});
            QCOMPARE(repeated, level > 18 ? inTheGap : acrossTheGap);
            QCOMPARE(placeAfter("+left wait:200", level, {.arr = 0ms, .fallsBeforeSliding = true}), repeated);
        }
    }

    void anInstantSoftDropFallsFirstToo()
    {
        Handling handling{.arr = 0ms, .softDrop = Handling::instantSoftDrop};
        QCOMPARE(placeAfter("+down +left wait:200", 1, handling), acrossTheGap);
        handling.fallsBeforeSliding = true;
        QCOMPARE(placeAfter("+down +left wait:200", 1, handling), inTheGap);
    }

    void underSlowGravityNothingFallsFirst()
    {
        const Handling handling{.arr = 0ms, .fallsBeforeSliding = true};
        QCOMPARE(placeAfter("+left wait:200", 1, handling), Place(0, 19));
        QCOMPARE(placeAfter("down*18 +down +left wait:200", 1, handling), acrossTheGap);
    }
};

FANGKUAI_TEST(HeldKeysTest, QCoreApplication)
#include "HeldKeysTest.moc"
