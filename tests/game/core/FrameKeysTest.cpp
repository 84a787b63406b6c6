#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// In both rule sets an O appears in column 4.
Game gameWith(std::string_view queue, GameOptions options = {})
{
    QFETCH_GLOBAL(QString, rules);
    return gameOf(*rulesNamed(rules.toStdString()), queue, {}, std::move(options));
}

Duration inConsoleOrMaster(Duration console, Duration master)
{
    QFETCH_GLOBAL(QString, rules);
    return rules == "console" ? console : master;
}

/// Returns the piece's column after each of the next \a frames frames.
std::string columnsOver(Game& game, int frames)
{
    std::string columns;
    for (; frames > 0; --frames) {
        play(game, "frames:1");
        columns += std::to_string(leftmostColumn(game));
    }
    return columns;
}

} // namespace

/// Tests what Console and Master share: when frames happen, and which keys each frame sees.
class FrameKeysTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::newRow("console") << "console";
        QTest::newRow("master") << "master";
    }

    void theFirstPieceIsThereInFrameZero()
    {
        const Game game = gameWith("O");
        QCOMPARE(game.frames()->frame(), 0);
        QCOMPARE(leftmostColumn(game), 4);
        QCOMPARE(bottomRow(game), 18);
        QCOMPARE(game.level(), 0);
        QCOMPARE(std::ssize(game.previews()), 1);
    }

    void aFramesTimeIsRoundedDownToTheMicrosecond()
    {
        Game game = gameWith("O");
        for (const Duration time : {inConsoleOrMaster(16'639us, 16'666us), inConsoleOrMaster(33'278us, 33'333us),
                                    inConsoleOrMaster(49'917us, 50'000us)}) {
            const FrameNumber before = game.frames()->frame();
            QCOMPARE(game.nextDeadline(), time);
            game.advanceTo(time - 1us);
            QCOMPARE(game.frames()->frame(), before);
            game.advanceTo(time);
            QCOMPARE(game.frames()->frame(), before + 1);
        }
    }

    void tenThousandSecondsHoldAWholeNumberOfFrames()
    {
        QCOMPARE(consoleRules().frames()->timeOf(600'988), 10'000s);
        QCOMPARE(masterRules().frames()->timeOf(600'000), 10'000s);
    }

    void theFrameAtATimeIsTheLastThatHasHappened()
    {
        const FrameTiming& timing = *gameWith("O").rules().frames();
        for (FrameNumber frame = 1; frame < 5'200'000; frame += 997) { // A day.
            QCOMPARE(timing.frameAt(timing.timeOf(frame)), frame);
            QCOMPARE(timing.frameAt(timing.timeOf(frame) - 1us), frame - 1);
        }
    }

    void aPressShowsNothingUntilTheNextFrame()
    {
        Game game = gameWith("O");
        play(game, "+left wait:16");
        QCOMPARE(leftmostColumn(game), 4);
        play(game, "wait:1");
        QCOMPARE(leftmostColumn(game), 3);
    }

    void aPressAtAFramesInstantIsForTheFrameAfter()
    {
        const Duration third = inConsoleOrMaster(49'917us, 50ms);
        for (const Duration time : {third - 1us, third}) {
            Game game = gameWith("O");
            game.advanceTo(time);
            game.press(Action::Left);
            QCOMPARE(playUntil(game, [](const Game& now) { return leftmostColumn(now) == 3; }), time < third ? 3 : 4);
        }
    }

    void aTapBetweenTwoFramesIsHeldForOne()
    {
        Game game = gameWith("O");
        play(game, "left frames:1");
        QVERIFY(game.frames()->heldKeys().has(Action::Left));
        play(game, "frames:1");
        QVERIFY(!game.frames()->heldKeys().has(Action::Left));
    }

    void tapsOfOneKeyAreTakenEveryOtherFrame()
    {
        Game game = gameWith("O");
        play(game, "left*3");
        QCOMPARE(columnsOver(game, 7), std::string("3322111"));
    }

    void differentKeysDoNotWaitForEachOther()
    {
        Game game = gameWith("O");
        play(game, "left*3 rotate frames:1");
        QCOMPARE(leftmostColumn(game), 3);
        QCOMPARE(game.piece()->rotation, 1);
    }

    void aSecondPressOrAStrayReleaseIsDropped()
    {
        Game game = gameWith("O");
        play(game, "-right +left +left +left");
        QCOMPARE(columnsOver(game, 4), std::string("3333"));
        QCOMPARE(game.frames()->heldKeys(), KeySet(Action::Left));
    }

    void aTapBetweenPiecesIsNotSavedUp()
    {
        Game game = gameWith("O O");
        play(game, "+down");
        QVERIFY(playUntilLock(game) > 0);
        play(game, "-down left rotate");
        playUntilEntry(game);
        QCOMPARE(columnsOver(game, 3), std::string("444"));
        QCOMPARE(game.piece()->rotation, 0);
    }

    void aPieceIsLiveFromTheFrameAfterItAppears()
    {
        Game game = gameWith("O O");
        play(game, "+down");
        playUntilLock(game);
        play(game, "-down frames:" + std::to_string(game.frames()->framesToEntry() - 1));
        Game early = game;
        play(early, "left");
        QCOMPARE(columnsOver(early, 2), std::string("44"));
        play(game, "frames:1 left");
        QCOMPARE(columnsOver(game, 1), std::string("3"));
    }

    void evenAnOGoesThroughFourRotations()
    {
        Game game = gameWith("O");
        for (const int rotation : {1, 2, 3, 0}) {
            play(game, "rotate frames:2");
            QCOMPARE(game.piece()->rotation, rotation);
        }
        play(game, "rotate-back frames:1");
        QCOMPARE(game.piece()->rotation, 3);
    }

    void aHeldTurnDoesNotRepeat()
    {
        Game game = gameWith("T");
        play(game, "+rotate frames:50");
        QCOMPARE(game.piece()->rotation, 1);
    }

    void flipHoldAndDropAreIgnored()
    {
        Game game = gameWith("T I");
        play(game, "flip hold drop frames:5");
        QCOMPARE(game.piece(), game.rules().spawned(PieceType::T));
        QCOMPARE(game.tally().keys, 0);
    }

    void handlingChangesNothing()
    {
        Game usual = gameWith("O");
        Game tuned = gameWith("O", {.handling = {1ms, 0ms, Handling::instantSoftDrop, true, true, 500ms}});
        play(usual, "+left");
        play(tuned, "+left");
        QCOMPARE(columnsOver(tuned, 40), columnsOver(usual, 40));
    }

    void aChargeIsAFreshPress()
    {
        Game game = gameWith("O");
        game.charge(Action::Left);
        QCOMPARE(columnsOver(game, 15), std::string(15, '3'));
    }

    void aMoveIsReportedAtItsFrame()
    {
        Game game = gameWith("T");
        play(game, "left frames:2 rotate frames:2");
        QCOMPARE(game.takeEvents(),
                 (Events{{Event::Kind::Shifted, inConsoleOrMaster(16'639us, 16'666us)},
                         {Event::Kind::Turned, inConsoleOrMaster(49'917us, 50ms)}}));
    }
};

FANGKUAI_TEST(FrameKeysTest, QCoreApplication)
#include "FrameKeysTest.moc"
