#include "play/engine/ComputerPlayer.h"
#include "ai/bot/Beginner.h"
#include "data/content/OpenerBook.h"
#include "play/engine/HintFinder.h"
#include "play/replays/ReviewRunner.h"
#include "support/ManualClock.h"
#include "support/Printing.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QSignalSpy>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// An engine on a clock that stands still while a computer player thinks, so that the machine's speed cannot show.
struct PlayerRig {
    explicit PlayerRig(GameKind kind, std::optional<int> level = {})
    {
        Setup setup = Setup::of(kind, 3);
        setup.level = level.value_or(setup.level);
        setup.seedChosen = true;
        engine.start(setup);
    }

    ComputerPlayer& seatComputer(Seat seat = Seat::First)
    {
        return *players.emplace_back(std::make_unique<ComputerPlayer>(engine, seat));
    }

    [[nodiscard]] const Game& game(Seat seat = Seat::First) const { return engine.match().game(seat); }

    void step()
    {
        clock.run(engine, 10ms);
        // Their timers run in real time, and would fire whenever they liked.
        for (const auto& player : players) {
            if (QTimer* timer = player->findChild<QTimer*>(); timer->isActive() && timer->interval() > 0)
                timer->stop();
        }
        settle();
    }

    void settle()
    {
        const auto isBusy = [](const std::unique_ptr<ComputerPlayer>& player) {
            const QTimer* timer = player->findChild<QTimer*>();
            return player->isThinking() || (timer->isActive() && timer->interval() == 0);
        };
        while (std::ranges::any_of(players, isBusy))
            QCoreApplication::processEvents();
    }

    /// False if ten minutes of the clock do not bring it about.
    bool runUntil(const std::function<bool()>& isDone)
    {
        const Millis end = clock.now() + 10min;
        while (!isDone() && clock.now() < end)
            step();
        return isDone();
    }

    bool runUntilPieces(int pieces)
    {
        return runUntil([&] { return game().tally().pieces >= pieces; });
    }

    [[nodiscard]] bool holdsAKey() const
    {
        return std::ranges::any_of(allActions, [&](Action action) { return game().isHeld(action); });
    }

    ManualClock clock;
    GameEngine engine{clock};
    std::vector<std::unique_ptr<ComputerPlayer>> players;
};

Replay beginnersGame(int pieces)
{
    return gamePlayedBy(beginner(1), Setup::of(GameKind::Classic, 1), pieces);
}

} // namespace

class ComputerPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void theComputerPlaysEachRuleSetByItsKeys_data()
    {
        QTest::addColumn<GameKind>("kind");
        QTest::newRow("classic") << GameKind::Classic;
        QTest::newRow("basic") << GameKind::Basic;
        QTest::newRow("modern") << GameKind::Marathon;
    }

    void theComputerPlaysEachRuleSetByItsKeys()
    {
        QFETCH(GameKind, kind);
        constexpr int pieces = 12;
        PlayerRig rig(kind);
        rig.seatComputer().playAtSpeed(4);
        QVERIFY(rig.runUntilPieces(pieces));
        QVERIFY(rig.game().tally().lines >= 2);
        QCOMPARE(rig.game().tally().finesseFaults, 0);

        // The engine and the thread change no choice.
        Game alone = Match(rig.engine.match().setup()).game();
        playAlone(alone, bot::Evaluation(infoOf(kind).aim), {}, pieces);
        Board board = rig.game().board();
        board.removeFullRows();
        QVERIFY(board == alone.board());

        // The keys alone tell the whole game.
        Playthrough playthrough = rig.engine.playthrough();
        playthrough.mark();
        const auto restored = Playthrough::restore(playthrough.replay());
        QCOMPARE(stateOf(std::get<Playthrough>(restored).match()), stateOf(playthrough.match()));
    }

    void inFramesItPlaysWithAPersonsHandsAtAnySpeed_data()
    {
        QTest::addColumn<GameKind>("kind");
        QTest::addColumn<int>("level");
        QTest::newRow("console") << GameKind::Console << 19;
        QTest::newRow("master") << GameKind::Master << 500;
    }

    void inFramesItPlaysWithAPersonsHandsAtAnySpeed()
    {
        QFETCH(GameKind, kind);
        QFETCH(int, level);
        constexpr int pieces = 16;
        PlayerRig rig(kind, level);
        rig.seatComputer().playAtSpeed(bot::speedRange.most);
        QVERIFY(rig.runUntilPieces(pieces));
        QCOMPARE_LE(mostPressesInASecond(rig.engine.playthrough().replay()), 10);

        Playthrough alone(rig.engine.match().setup());
        const Player player =
            Player::withSkill(bot::skillAtSpeed(bot::speedRange.most, infoOf(kind).rules), infoOf(kind).aim);
        playInTime(alone, {player}, afterPieces(pieces));
        QVERIFY(rig.game().board() == alone.match().game().board());
    }

    void dismissedItLetsGoOfASideAndATurnHeldTogether()
    {
        PlayerRig rig(GameKind::Master, 500);
        rig.seatComputer();
        QVERIFY(rig.runUntil([&] {
            return std::ranges::count_if(allActions, [&](Action action) { return rig.game().isHeld(action); }) == 2;
        }));
        rig.players.clear();
        QVERIFY(!rig.holdsAKey());
    }

    void aMatchRepeatsExactly()
    {
        const auto stateAfterPlay = [] {
            PlayerRig rig(GameKind::Versus);
            rig.seatComputer(Seat::First).playAs(Animal::Rooster);
            rig.seatComputer(Seat::Second).playAs(Animal::Rat);
            rig.runUntilPieces(15);
            return std::pair(stateOf(rig.engine.match()), rig.game(Seat::Second).tally().pieces);
        };
        const auto first = stateAfterPlay();
        QVERIFY(first.second > 5);
        QCOMPARE(stateAfterPlay(), first);
    }

    void anOpponentPlaysRoundAfterRoundAndOnlyItsOwnSeat()
    {
        PlayerRig rig(GameKind::Versus);
        rig.seatComputer(Seat::Second).playAs(Animal::Rooster);
        for (int round = 0; round < rig.engine.match().progress().needed; ++round) {
            const int placed = rig.game(Seat::Second).tally().pieces;
            const int keys = rig.game().tally().keys;
            QVERIFY(rig.runUntil([&] { return rig.game(Seat::Second).tally().pieces > placed + 1; }));
            QCOMPARE(rig.game().tally().keys, keys);
            QVERIFY(rig.runUntil([&] {
                rig.engine.press(Action::Drop);
                rig.engine.release(Action::Drop);
                return rig.engine.match().roundsWon(Seat::Second) > round;
            }));
        }
        QCOMPARE(rig.engine.match().outcome(), Outcome::Lost);
    }

    void itKeepsItsPace()
    {
        constexpr int pieces = 10;
        PlayerRig rig(GameKind::Classic);
        rig.seatComputer().playAtSpeed(0.5);
        QVERIFY(rig.runUntilPieces(pieces));
        QVERIFY((Range<Duration>{pieces * 1800ms, pieces * 2200ms}.contains(rig.game().now())));
    }

    void itWaitsThroughAPauseAndFollowsARestart()
    {
        PlayerRig rig(GameKind::Classic);
        rig.seatComputer();
        QVERIFY(rig.runUntilPieces(2));
        rig.engine.pause();
        const auto paused = stateOf(rig.engine.match());
        for (int step = 0; step < 100; ++step)
            rig.step();
        QCOMPARE(stateOf(rig.engine.match()), paused);

        rig.engine.resume();
        QVERIFY(rig.runUntil([&] { return rig.game().tally().lines > 0; }));
        rig.engine.restart();
        QCOMPARE(rig.game().tally().lines, 0);
        QVERIFY(rig.runUntil([&] { return rig.game().tally().lines > 0; }));
    }

    void dismissedItLetsGoOfItsKey()
    {
        PlayerRig rig(GameKind::Basic);
        rig.seatComputer();
        QVERIFY(rig.runUntil([&] { return rig.holdsAKey(); }));
        rig.players.clear();
        QVERIFY(!rig.holdsAKey());
    }

    void dismissedWhileThinkingItPressesNothing()
    {
        PlayerRig rig(GameKind::Marathon);
        const ComputerPlayer& player = rig.seatComputer();
        rig.clock.runCountdown(rig.engine);
        // As its timer would, but with no event loop to bring the plan back.
        QTimerEvent wake(player.findChild<QTimer*>()->timerId());
        QCoreApplication::sendEvent(player.findChild<QTimer*>(), &wake);
        QVERIFY(player.isThinking());
        rig.players.clear();
        QCoreApplication::processEvents();
        QCOMPARE(rig.game().tally().keys, 0);
    }

    void onlyTheLatestHintArrivesAndItMayHold()
    {
        using enum PieceType;
        Match match(Setup::of(GameKind::Practice, 1));
        HintFinder finder;
        QSignalSpy hints(&finder, &HintFinder::found);
        finder.request(match);
        match.apply(Seat::First, SetBoard{boardFrom(repeated("XXXXXXXXX.", 19)).cells()});
        match.apply(Seat::First, SetQueue{{S, I}});
        finder.request(match);
        QCOMPARE(hints.size(), 0);

        QVERIFY(hints.wait(patience));
        QCOMPARE(hints.size(), 1);
        const auto piece = hints.front().at(0).value<Piece>();
        QCOMPARE(piece.type, I);
        QCOMPARE(modernRules().cells(piece).front().x, 9);
        QVERIFY(hints.front().at(1).toBool());
    }

    void aReviewArrivesAfterItsProgress()
    {
        constexpr int pieces = 12;
        ReviewRunner reviewRunner;
        QSignalSpy progress(&reviewRunner, &ReviewRunner::progressed);
        QSignalSpy finished(&reviewRunner, &ReviewRunner::finished);
        reviewRunner.start(beginnersGame(pieces));
        QCOMPARE(progress.size(), 0);
        QVERIFY(finished.wait(patience));
        QCOMPARE(progress.size(), pieces);
        for (int index = 0; index < pieces; ++index) {
            QCOMPARE(progress[index].front().value<coach::Review>().moments.size(), index + 1);
            QCOMPARE(progress[index].back(), pieces);
        }
        QVERIFY(finished.front().front().value<coach::Review>()
                == coach::reviewOf(beginnersGame(pieces), content::openerIndex()));
    }

    void aCancelledReviewSaysNoMore()
    {
        ReviewRunner reviewRunner;
        QSignalSpy progress(&reviewRunner, &ReviewRunner::progressed);
        QSignalSpy finished(&reviewRunner, &ReviewRunner::finished);
        connect(&reviewRunner, &ReviewRunner::progressed, &reviewRunner, &ReviewRunner::cancel);
        reviewRunner.start(beginnersGame(12));
        QVERIFY(progress.wait(patience));

        // Jobs run in order, so all that the first had to say would come before the end of this empty one.
        reviewRunner.start(beginnersGame(0));
        QVERIFY(finished.wait(patience));
        QCOMPARE(progress.size(), 1);
        QCOMPARE(finished.size(), 1);
        QVERIFY(finished.front().front().value<coach::Review>().moments.empty());
    }
};

FANGKUAI_TEST(ComputerPlayerTest, QCoreApplication)
#include "ComputerPlayerTest.moc"
