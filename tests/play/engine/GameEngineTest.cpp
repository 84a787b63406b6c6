#include "support/ManualClock.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QSignalSpy>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using State = GameEngine::State;

namespace {

Setup seeded(GameKind kind, Handling handling = {})
{
    Setup setup = Setup::of(kind, 3);
    setup.seedChosen = true;
    setup.seating.setLocalHandling(handling);
    return setup;
}

/// An engine on a clock that the test moves.
struct Rig {
    explicit Rig(GameKind kind, Handling handling = {}) { engine.start(seeded(kind, handling)); }

    [[nodiscard]] const Game& game() const { return engine.match().game(); }
    [[nodiscard]] const QTimer& timer() const { return *engine.findChild<QTimer*>(); }
    /// The window system's clock is not ours.
    [[nodiscard]] Millis stamp() const { return clock.now() - 777s; }
    void run(Millis duration) { clock.run(engine, duration); }

    void tap(Action action)
    {
        engine.press(action, Seat::First, stamp());
        engine.release(action, Seat::First, stamp());
    }

    void dropUntilOver()
    {
        for (int i = 0; i < 30; ++i)
            tap(Action::Drop);
    }

    void prepareASingle()
    {
        engine.submit(SetBoard{boardFrom({"X.........", "XXX....XXX"}).cells()});
        engine.submit(SetQueue{{PieceType::I}});
    }

    ManualClock clock;
    GameEngine engine{clock};
    QSignalSpy gameOvers{&engine, &GameEngine::gameOver};
};

} // namespace

class GameEngineTest : public QObject {
    Q_OBJECT

private slots:
    void theRealTimerPlaysAGameToItsEnd()
    {
        GameEngine engine;
        // A busy machine may stall it into a pause.
        connect(&engine, &GameEngine::stateChanged, &engine, &GameEngine::resume, Qt::QueuedConnection);
        Setup setup = seeded(GameKind::Basic);
        setup.interval = 1ms;
        engine.start(setup);
        QVERIFY(QSignalSpy(&engine, &GameEngine::gameOver).wait(60'000));
        QVERIFY(engine.playthrough().replay().isFinished());
    }

    void theTimerIsArmedForTheNextDeadline()
    {
        Rig rig(GameKind::Classic, {.das = 30ms});
        QCOMPARE(rig.timer().timerType(), Qt::PreciseTimer);
        QCOMPARE(rig.timer().intervalAsDuration(), GameEngine::heartbeat);
        rig.engine.press(Action::Left);
        QCOMPARE(rig.timer().intervalAsDuration(), 30ms);
    }

    void theTimerIsArmedExactlyWhileAGameRunsAndEachEndIsSignalledOnce()
    {
        constexpr std::array controls{&GameEngine::pause, &GameEngine::resume,  &GameEngine::resume, &GameEngine::undo,
                                      &GameEngine::redo,  &GameEngine::restart, &GameEngine::stop};
        for (const GameInfo& info : allGames()) {
            Rig rig(info.kind);
            Random random(indexOf(info.kind));
            connect(&rig.engine, &GameEngine::started, this, [&] { rig.gameOvers.clear(); });
            for (int step = 0; step < 1500; ++step) {
                const int choice = random.below(100);
                if (choice < 3)
                    (rig.engine.*controls[random.below(controls.size())])();
                else if (choice < 10 && rig.engine.state() == State::Idle)
                    rig.engine.start(seeded(info.kind));
                else if (choice < 20)
                    rig.engine.resume();
                else
                    rig.tap(choice < 50 ? Action::Drop : allActions[random.below(allActions.size())]);
                rig.clock.jump(Millis(random.below(270)));
                rig.engine.OnDown();

                const State state = rig.engine.state();
                QCOMPARE(rig.timer().isActive(), state == State::Running || state == State::Countdown);
                QCOMPARE(rig.gameOvers.size(), rig.engine.match().isOver() ? 1 : 0);
            }
        }
    }

    void aClearIsSignalledWithItsScore()
    {
        Rig rig(GameKind::Practice);
        rig.prepareASingle();
        const QSignalSpy clears(&rig.engine, &GameEngine::linesCleared);
        const QSignalSpy scores(&rig.engine, &GameEngine::scoreChanged);
        rig.tap(Action::Drop);
        QCOMPARE(clears.size(), 1);
        QCOMPARE(clears[0][0], 1);
        QCOMPARE(scores.size(), 1);
        QCOMPARE(scores[0][0], 100 + 2 * 19);
        rig.engine.restart();
        QCOMPARE(scores.last()[0], 0);
    }

    void signalsSayWhichSeat()
    {
        Rig rig(GameKind::Versus);
        rig.clock.runCountdown(rig.engine);
        const QSignalSpy scores(&rig.engine, &GameEngine::scoreChanged);
        rig.engine.press(Action::Drop, Seat::Second);
        QCOMPARE(scores.size(), 1);
        QCOMPARE(scores[0][1].value<Seat>(), Seat::Second);
    }

    void aTimedGameCountsDownAndEachStateIsSignalled()
    {
        Rig rig(GameKind::Sprint);
        std::vector<State> states;
        connect(&rig.engine, &GameEngine::stateChanged, this, [&](State state) { states.push_back(state); });
        for (const int number : {3, 2, 1}) {
            QCOMPARE(rig.engine.countdown(), number);
            rig.run(GameEngine::countdownStep);
        }
        QCOMPARE(rig.engine.match().now(), 0ms);
        rig.dropUntilOver();
        rig.engine.stop();
        QCOMPARE(states, (std::vector{State::Running, State::Over, State::Idle}));
        QCOMPARE(rig.gameOvers.size(), 1);
    }

    void restartDealsAnewUnlessTheSeedWasChosen()
    {
        Rig rig(GameKind::Marathon);
        const Handling fast{80ms, 0ms};
        rig.engine.submit(fast);
        rig.engine.restart();
        QCOMPARE(rig.engine.match().setup().seed, 3U);
        QCOMPARE(rig.game().handling(), fast);

        rig.engine.start(Setup::of(GameKind::Marathon));
        const std::uint64_t first = rig.engine.match().setup().seed;
        rig.engine.restart();
        QVERIFY(rig.engine.match().setup().seed != first);
    }

    void anAdoptedGameKeepsItsRevisionUntilItIsRestarted()
    {
        Rig rig(GameKind::Classic);
        Setup old = seeded(GameKind::Dig);
        old.revision = 1;
        rig.engine.adopt(Playthrough(old));
        QCOMPARE(rig.engine.match().setup(), old);
        rig.engine.restart();
        QCOMPARE(rig.engine.match().setup(), seeded(GameKind::Dig));
    }

    void aSlotMayRestartAtGameOver()
    {
        Rig rig(GameKind::Marathon);
        connect(&rig.engine, &GameEngine::gameOver, &rig.engine, &GameEngine::restart);
        for (int i = 0; i < 30 && rig.gameOvers.isEmpty(); ++i)
            rig.tap(Action::Drop);
        QCOMPARE(rig.gameOvers.size(), 1);
        QCOMPARE(rig.engine.state(), State::Running);
        QCOMPARE(rig.game().tally().pieces, 0);
        QVERIFY(rig.timer().isActive());
    }

    void aSlotThatRestartsOrUndoesHearsNoMoreOfTheOldGame()
    {
        for (const auto slot : {&GameEngine::restart, &GameEngine::undo}) {
            Rig rig(GameKind::Practice);
            rig.prepareASingle();
            const QSignalSpy clears(&rig.engine, &GameEngine::linesCleared);
            connect(&rig.engine, &GameEngine::happened, &rig.engine, slot);
            rig.tap(Action::Drop);
            QCOMPARE(rig.game().tally().lines, 0);
            QCOMPARE(clears.size(), 0);
        }
    }

    void aSlotThatStopsAtTheLastLockDoesNotLoseTheEnd()
    {
        Rig rig(GameKind::Marathon);
        connect(&rig.engine, &GameEngine::happened, this, [&] {
            if (rig.engine.match().isOver())
                rig.engine.stop();
        });
        rig.dropUntilOver();
        QCOMPARE(rig.engine.state(), State::Idle);
        QCOMPARE(rig.gameOvers.size(), 1);
    }

    void anAdoptedGameComesBackPausedWithNoKeyHeld()
    {
        Playthrough saved(Setup::of(GameKind::Marathon));
        playTidily(saved, 5);
        saved.apply(Seat::First, KeyChange{KeyChange::Kind::Press, Action::Left});
        Rig rig(GameKind::Classic);
        rig.engine.adopt(saved);
        QCOMPARE(rig.engine.state(), State::Paused);
        QVERIFY(rig.engine.match().isRanked() && !rig.game().isHeld(Action::Left));
        rig.engine.resume();
        rig.clock.runCountdown(rig.engine);
        rig.run(10ms);
        QCOMPARE(rig.engine.playthrough().now(), saved.now() + 10ms);
    }

    void anAdoptedGameThatHadEndedIsSignalledEvenAfterAnother()
    {
        Rig rig(GameKind::Classic);
        rig.dropUntilOver();
        Replay cut = rig.engine.playthrough().replay();
        cut.log.pop_back();
        rig.engine.adopt(std::get<Playthrough>(Playthrough::restore(cut)));
        QCOMPARE(rig.gameOvers.size(), 2);
        QVERIFY(rig.engine.playthrough().replay().isFinished());
    }

    void undoTurnsTheClockBack()
    {
        Rig rig(GameKind::Practice);
        const QSignalSpy rewinds(&rig.engine, &GameEngine::rewound);
        rig.run(300ms);
        rig.tap(Action::Drop);
        rig.engine.undo();
        rig.engine.undo();
        rig.run(10ms);
        QCOMPARE(rig.engine.match().now(), 10ms);
        rig.engine.redo();
        QCOMPARE(rig.engine.match().now(), 300ms);
        QCOMPARE(rewinds.size(), 2);
    }

    void aHeldDirectionReachesTheWallThroughATurnWithOrWithoutKeyRepeat()
    {
        std::vector<Replay> replays;
        for (const bool keyRepeat : {false, true}) {
            Rig rig(GameKind::Marathon);
            rig.engine.press(Action::Left);
            rig.tap(Action::Rotate);
            for (int i = 0; i < 10; ++i) {
                rig.run(30ms);
                if (keyRepeat)
                    rig.engine.press(Action::Left);
            }
            QCOMPARE(leftmostColumn(rig.game()), 0);
            replays.push_back(rig.engine.playthrough().replay());
        }
        QCOMPARE(replays[0].log.size(), replays[1].log.size());
    }

    void aShiftJustAfterADropMovesTheNextPiece()
    {
        Rig rig(GameKind::Marathon);
        const Rules& rules = modernRules();
        const Piece ghost = rules.landed(rig.game().board(), *rig.game().piece());
        const Piece next = rules.spawned(rig.game().previews().front().type).moved(oneDown);
        rig.engine.press(Action::Drop);
        rig.clock.jump(2ms);
        rig.engine.press(Action::Left);
        for (const Point p : rules.cells(ghost))
            QCOMPARE(rig.game().board().at(p), cellOf(ghost.type));
        QCOMPARE(rig.game().piece(), next.moved({-1, 0}));
    }

    void aStallAroundATapMovesOneCell_data()
    {
        QTest::addColumn<bool>("pressSeenFirst");
        QTest::addColumn<bool>("timerFirst");
        QTest::newRow("all of the tap, keys first") << false << false;
        QTest::newRow("all of the tap, timer first") << false << true;
        QTest::newRow("its release, keys first") << true << false;
        QTest::newRow("its release, timer first") << true << true;
    }

    void aStallAroundATapMovesOneCell()
    {
        QFETCH(bool, pressSeenFirst);
        QFETCH(bool, timerFirst);
        Rig rig(GameKind::Marathon, {100ms, 0ms});
        rig.tap(Action::Hold);
        const int column = leftmostColumn(rig.game());
        const Millis pressedAt = rig.stamp();
        if (pressSeenFirst)
            rig.engine.press(Action::Left, Seat::First, pressedAt);
        rig.clock.jump(200ms);
        if (timerFirst)
            rig.engine.OnDown();
        if (!pressSeenFirst)
            rig.engine.press(Action::Left, Seat::First, pressedAt);
        rig.engine.release(Action::Left, Seat::First, pressedAt + 40ms);
        rig.run(50ms);
        QCOMPARE(leftmostColumn(rig.game()), column - 1);
        QCOMPARE(rig.engine.match().now(), 250ms);
    }

    void aTimestampThatWrapsMovesNoTime()
    {
        Rig rig(GameKind::Marathon);
        rig.engine.press(Action::Rotate, Seat::First, Millis(0xFFFFFFFF));
        rig.clock.jump(5ms);
        rig.engine.release(Action::Rotate, Seat::First, 4ms);
        QCOMPARE(rig.engine.match().now(), 5ms);
    }

    void sleepPausesWithTheSameBoardAndClock()
    {
        for (const bool keyFirst : {false, true}) {
            Rig rig(GameKind::Marathon);
            rig.run(1234ms);
            const std::string before = stateOf(rig.engine.match());
            rig.clock.jump(30s);
            if (keyFirst)
                rig.tap(Action::Drop);
            rig.engine.OnDown();
            QCOMPARE(rig.engine.state(), State::Paused);
            QCOMPARE(stateOf(rig.engine.match()), before);
        }
    }

    void pausingFiftyTimesGainsNoTime()
    {
        Rig paused(GameKind::Classic);
        for (int i = 0; i < 50; ++i) {
            paused.clock.jump(70ms);
            paused.engine.pause();
            paused.clock.jump(1min);
            paused.engine.resume();
            for (int step = 0; step < GameEngine::countdownSteps; ++step) {
                QCOMPARE(paused.engine.state(), State::Countdown);
                paused.clock.jump(GameEngine::countdownStep);
                paused.engine.OnDown();
            }
        }
        Match straight(seeded(GameKind::Classic));
        straight.advanceTo(50 * 70ms);
        QCOMPARE(stateOf(paused.engine.match()), stateOf(straight));
    }

    void keysTappedWhilePausedOrCountingDownDoNothing()
    {
        Rig rig(GameKind::Marathon);
        const std::string before = stateOf(rig.engine.match());
        rig.engine.pause();
        rig.tap(Action::Left);
        rig.engine.resume();
        rig.tap(Action::Rotate);
        rig.engine.press(Action::Drop);
        rig.clock.runCountdown(rig.engine);
        QCOMPARE(rig.engine.state(), State::Running);
        QCOMPARE(stateOf(rig.engine.match()), before);
    }

    void aKeyReleasedDuringAPauseIsNotStuck()
    {
        Rig rig(GameKind::Marathon);
        rig.engine.press(Action::Down);
        rig.engine.pause();
        rig.engine.release(Action::Down);
        rig.engine.resume();
        rig.clock.runCountdown(rig.engine);
        QVERIFY(!rig.game().isHeld(Action::Down));
    }

    void aDirectionHeldThroughACountdownIsCharged()
    {
        for (const Millis heldFor : {99ms, 100ms}) {
            Rig rig(GameKind::Sprint, {100ms, 0ms});
            const int column = leftmostColumn(rig.game());
            rig.run(GameEngine::countdownSteps * GameEngine::countdownStep - heldFor);
            rig.engine.press(Action::Left);
            rig.run(heldFor);
            QCOMPARE(leftmostColumn(rig.game()), heldFor == 100ms ? 0 : column - 1);
        }
    }

    void aDirectionHeldBetweenRoundsIsCharged()
    {
        Rig rig(GameKind::Versus, {100ms, 0ms});
        rig.clock.runCountdown(rig.engine);
        rig.dropUntilOver();
        rig.engine.press(Action::Left);
        rig.run(5s);
        QCOMPARE(rig.engine.match().round(), 1);
        QCOMPARE(leftmostColumn(rig.game()), 0);
    }

    void slowHandlingAndArrZeroAreAccepted()
    {
        for (const Millis arr : {150ms, 0ms}) {
            Rig rig(GameKind::Marathon);
            const int column = leftmostColumn(rig.game());
            rig.engine.submit(Handling{300ms, arr});
            rig.engine.press(Action::Left);
            rig.run(299ms);
            QCOMPARE(leftmostColumn(rig.game()), column - 1);
            rig.run(150ms);
            QCOMPARE(leftmostColumn(rig.game()), arr == 0ms ? 0 : column - 2);
        }
    }
};

FANGKUAI_TEST(GameEngineTest, QCoreApplication)
#include "GameEngineTest.moc"
