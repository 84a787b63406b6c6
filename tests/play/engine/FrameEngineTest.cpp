#include "support/ManualClock.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using State = GameEngine::State;

namespace {

/// An engine on a clock that the test moves.
struct FrameRig {
    FrameRig()
    {
        QFETCH_GLOBAL(GameKind, kind);
        Setup setup = Setup::of(kind, 3);
        setup.seedChosen = true;
        engine.start(setup);
    }

    [[nodiscard]] const Game& game() const { return engine.match().game(); }
    [[nodiscard]] FrameNumber frame() const { return game().frames()->frame(); }
    [[nodiscard]] Millis sleep() const { return engine.findChild<QTimer*>()->intervalAsDuration(); }

    void wakeAfter(Millis time)
    {
        clock.jump(time);
        engine.OnDown();
    }

    void tap(Action action)
    {
        engine.press(action);
        engine.release(action);
    }

    ManualClock clock;
    GameEngine engine{clock};
};

} // namespace

/// GameEngine with the games that count frames.
class FrameEngineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<GameKind>("kind");
        QTest::addColumn<int>("framesInTenMinutes");
        QTest::newRow("console") << GameKind::Console << 36'059;
        QTest::newRow("master") << GameKind::Master << 36'000;
    }

    void aGameStartsWithoutACountdown()
    {
        const FrameRig rig;
        QCOMPARE(rig.engine.state(), State::Running);
        QVERIFY(rig.game().piece());
    }

    void theTimerWakesWithinAMillisecondOfEachFrame()
    {
        FrameRig rig;
        for (int wakes = 0; wakes < 200; ++wakes) { // Some of them are heartbeats.
            const FrameNumber before = rig.frame();
            rig.wakeAfter(rig.sleep());
            QVERIFY(rig.engine.match().now() < rig.game().rules().frames()->timeOf(before + 1) + 1ms);
        }
        QCOMPARE_GE(rig.frame(), 170);
    }

    void lateWakesLoseNoFrameInTenMinutes()
    {
        FrameRig rig;
        Random random(1);
        int steered = -1;
        for (const Millis end = rig.clock.now() + 10min; rig.clock.now() < end;) {
            if (rig.game().piece() && std::exchange(steered, rig.game().tally().pieces) != rig.game().tally().pieces) {
                for (const Action action : tidyMove(rig.game()))
                    rig.tap(action);
            }
            rig.wakeAfter(std::min(rig.sleep() + Millis(random.below(8)), end - rig.clock.now()));
        }
        QFETCH_GLOBAL(int, framesInTenMinutes);
        QCOMPARE(rig.engine.state(), State::Running);
        QCOMPARE(rig.frame(), framesInTenMinutes);
    }

    void pausingBetweenFramesGainsNoTime()
    {
        FrameRig rig;
        for (int pauses = 0; pauses < 300; ++pauses) {
            rig.clock.jump(7ms);
            rig.engine.pause();
            rig.clock.jump(1min);
            rig.engine.resume();
            QCOMPARE(rig.engine.state(), State::Countdown);
            for (int step = 0; step < GameEngine::countdownSteps; ++step)
                rig.wakeAfter(GameEngine::countdownStep);
        }
        Match straight(rig.engine.match().setup());
        straight.advanceTo(300 * 7ms);
        QCOMPARE(stateOf(rig.engine.match()), stateOf(straight));
    }

    void aTapJustBeforeAPauseIsNotLost()
    {
        FrameRig rig;
        const int column = leftmostColumn(rig.game());
        rig.tap(Action::Left);
        rig.engine.pause();
        rig.engine.resume();
        rig.clock.runCountdown(rig.engine);
        rig.clock.run(rig.engine, 17ms);
        QCOMPARE(leftmostColumn(rig.game()), column - 1);
    }

    void aDirectionHeldThroughAPauseIsAFreshPress()
    {
        FrameRig rig;
        const int column = leftmostColumn(rig.game());
        rig.engine.press(Action::Left);
        rig.clock.run(rig.engine, 200ms);
        rig.engine.pause();
        rig.engine.resume();
        rig.clock.runCountdown(rig.engine);
        rig.clock.run(rig.engine, 50ms);
        QCOMPARE(leftmostColumn(rig.game()), column - 2);
        rig.clock.run(rig.engine, 200ms);
        QCOMPARE(leftmostColumn(rig.game()), column - 2);
    }
};

FANGKUAI_TEST(FrameEngineTest, QCoreApplication)
#include "FrameEngineTest.moc"
