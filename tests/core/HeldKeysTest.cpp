#include "support/Printing.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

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
        Game game = gameOf(modernRules(), "O", {}, {.handling = {1ms, 1ms}, .level = noGravity});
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
};

QTEST_APPLESS_MAIN(HeldKeysTest)
#include "HeldKeysTest.moc"
