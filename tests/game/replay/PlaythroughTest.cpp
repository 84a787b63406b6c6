#include "game/replay/ReplayCursor.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr KeyChange pressOf(Action action)
{
    return {KeyChange::Kind::Press, action};
}

Playthrough played(GameKind kind, int pieces, Millis keyInterval = 20ms)
{
    Playthrough playthrough(Setup::of(kind, 5));
    playTidily(playthrough, pieces, keyInterval);
    playthrough.mark();
    return playthrough;
}

std::string restoredState(const Replay& replay)
{
    const auto restored = Playthrough::restore(replay);
    const auto* playthrough = std::get_if<Playthrough>(&restored);
    return playthrough != nullptr ? stateOf(playthrough->match()) : "mismatch";
}

bool isCheck(const Entry& entry)
{
    return std::holds_alternative<Check>(entry.what);
}

} // namespace

/// Tests recording, undoing, taking over and watching.
class PlaythroughTest : public QObject {
    Q_OBJECT

private slots:
    void markingKeepsTheClockAndIsLoggedOnce()
    {
        Playthrough playthrough(Setup::of(GameKind::Classic));
        playthrough.advanceTo(1234ms);
        playthrough.mark();
        playthrough.mark();
        QCOMPARE(std::ssize(playthrough.replay().log), 1);
        QCOMPARE(restoredState(playthrough.replay()), stateOf(playthrough.match()));
    }

    void nothingIsLoggedAfterTheEnd()
    {
        Playthrough playthrough(Setup::of(GameKind::Classic));
        playthrough.advanceTo(1h);
        const Replay finished = playthrough.replay();
        QVERIFY(finished.isFinished());
        playthrough.apply(Seat::First, pressOf(Action::Left));
        playthrough.mark();
        QCOMPARE(playthrough.replay(), finished);
    }

    void whatNoReaderWouldAcceptIsNotLogged()
    {
        Playthrough playthrough(Setup::of(GameKind::Practice));
        playthrough.apply(Seat::First, Handling{.das = 0ms});
        playthrough.apply(Seat::First, SetQueue{std::vector(SetQueue::longest + 1, PieceType::I)});
        QVERIFY(playthrough.replay().log.empty());
    }

    void removingAnyEntryIsNoticed()
    {
        const Replay whole = played(GameKind::Marathon, 5).replay();
        // Without its last entry it is simply a shorter game.
        for (int index = 0; index < std::ssize(whole.log) - 1; ++index) {
            Replay edited = whole;
            edited.log.erase(edited.log.begin() + index);
            QCOMPARE(restoredState(edited), std::string("mismatch"));
        }
    }

    void removingAllChecksIsNoticed()
    {
        Replay dropped = played(GameKind::Marathon, 5).replay();
        std::erase_if(dropped.log, isCheck);
        QCOMPARE(restoredState(dropped), std::string("mismatch"));

        const Replay fallen{.setup = Setup::of(GameKind::Classic), .log = {{20s, Seat::First, pressOf(Action::Left)}}};
        QCOMPARE(restoredState(fallen), std::string("mismatch"));
    }

    void undoAndRedoStepThroughLocksAndEdits()
    {
        Playthrough playthrough(Setup::of(GameKind::Practice));
        std::vector<Board> boards{Board()};
        for (int step = 0; step < 12; ++step) {
            if (step == 5)
                playthrough.apply(Seat::First, SetBoard{boardFrom({"XX..XXXXXX"}).cells()});
            else
                playTidily(playthrough, 1);
            boards.push_back(playthrough.match().game().board());
        }
        for (int step = 11; step >= 0; --step) {
            playthrough.undo();
            QCOMPARE(playthrough.match().game().board(), boards[step]);
            QCOMPARE(restoredState(playthrough.replay()), stateOf(playthrough.match()));
        }
        QVERIFY(!playthrough.canUndo());
        for (int step = 1; step <= 12; ++step) {
            playthrough.redo();
            QCOMPARE(playthrough.match().game().board(), boards[step]);
            QCOMPARE(restoredState(playthrough.replay()), stateOf(playthrough.match()));
        }
        QVERIFY(!playthrough.canRedo());
    }

    void aLongGameUndoesToItsStartAndRedoesToItsEnd()
    {
        Playthrough playthrough(Setup::of(GameKind::Practice));
        std::vector<Board> boards{Board()};
        while (playthrough.replay().log.size() < 2500) {
            for (int press = 0; press < 100; ++press)
                playthrough.apply(Seat::First, KeyChange{KeyChange::Kind::Release, Action::Flip});
            playTidily(playthrough, 1);
            boards.push_back(playthrough.match().game().board());
        }
        for (std::size_t step = boards.size() - 1; step > 0; --step) {
            playthrough.undo();
            QCOMPARE(playthrough.match().game().board(), boards[step - 1]);
        }
        QVERIFY(!playthrough.canUndo());
        for (const Board& board : std::span(boards).subspan(1)) {
            playthrough.redo();
            QCOMPARE(playthrough.match().game().board(), board);
        }
        QCOMPARE(restoredState(playthrough.replay()), stateOf(playthrough.match()));
    }

    void onlyANewLockDiscardsWhatWasUndone()
    {
        Playthrough playthrough = played(GameKind::Practice, 3);
        playthrough.undo();
        playthrough.apply(Seat::First, pressOf(Action::Left));
        QVERIFY(playthrough.canRedo());
        playthrough.apply(Seat::First, pressOf(Action::Drop));
        QVERIFY(!playthrough.canRedo());
    }

    void undoKeepsPreferencesAndLeavesNoKeyHeld()
    {
        Playthrough playthrough = played(GameKind::Practice, 3);
        const Handling fast{80ms, 0ms};
        playthrough.apply(Seat::First, fast);
        playthrough.apply(Seat::First, SetLevel{4});
        playthrough.undo();
        const Game& game = playthrough.match().game();
        QCOMPARE(game.handling(), fast);
        QCOMPARE(game.level(), 4);
        QVERIFY(!game.isHeld(Action::Drop));
    }

    void aRestoredPracticeCanBeUndoneButNoOtherGame()
    {
        auto restored = std::get<Playthrough>(Playthrough::restore(played(GameKind::Practice, 3).replay()));
        restored.undo();
        QCOMPARE(restored.match().game().tally().pieces, 2);
        QVERIFY(!played(GameKind::Marathon, 3).canUndo());
    }

    void takingOverGoesOnUnrankedWithTheSameQueue()
    {
        ReplayCursor replayCursor(played(GameKind::Marathon, 20).replay());
        replayCursor.seek(777ms);
        Playthrough taken = Playthrough::takeOver(replayCursor.replay(), replayCursor.now());
        const Game& watched = replayCursor.match().game();
        QVERIFY(!taken.match().isRanked());
        QCOMPARE(taken.now(), 777ms);
        QCOMPARE(taken.match().game().board(), watched.board());
        QVERIFY(std::ranges::equal(taken.match().game().previews(), watched.previews()));
        QVERIFY(taken.takeEvents().empty());

        playTidily(taken, 3);
        QCOMPARE(restoredState(taken.replay()), stateOf(taken.match()));
    }

    void takingOverAtTheEndCannotCountTheGameAgain()
    {
        const Replay finished = played(GameKind::Sprint, 200).replay();
        QVERIFY(finished.isFinished());
        for (const Millis time : {finished.length(), finished.length() + 1h}) {
            const Playthrough taken = Playthrough::takeOver(finished, time);
            QVERIFY(!taken.match().isRanked() && !taken.match().isOver());
            QCOMPARE(taken.now(), finished.length() - 1ms);
        }
    }

    void aSeekShowsWhatWatchingFromTheStartShows()
    {
        const Replay replay = played(GameKind::Marathon, 50, 300ms).replay();
        ReplayCursor watching(replay);
        std::vector<std::string> bySecond;
        for (Millis time{}; time <= replay.length(); time += 1s) {
            watching.advanceTo(time);
            bySecond.push_back(stateOf(watching.match()));
        }
        QVERIFY(bySecond.size() > 45);

        ReplayCursor seeking(replay);
        for (int second = static_cast<int>(bySecond.size()) - 1; second >= 0; --second) {
            seeking.seek(second * 1s);
            QCOMPARE(stateOf(seeking.match()), bySecond[second]);
        }
    }

    void seeksStopAtBothEnds()
    {
        const Playthrough live = played(GameKind::Classic, 5);
        ReplayCursor replayCursor(live.replay());
        replayCursor.seek(1h);
        QCOMPARE(stateOf(replayCursor.match()), stateOf(live.match()));
        replayCursor.seek(-1s);
        QCOMPARE(replayCursor.now(), 0ms);

        ReplayCursor empty(Replay{});
        empty.seek(1s);
        QCOMPARE(empty.nextPieceTime(), 0ms);
    }

    void steppingMovesOnePieceAtATime()
    {
        ReplayCursor replayCursor(played(GameKind::Marathon, 10).replay());
        for (int pieces = 1; pieces <= 10; ++pieces) {
            replayCursor.seek(replayCursor.nextPieceTime());
            QCOMPARE(replayCursor.match().game().tally().pieces, pieces);
        }
        for (int pieces = 9; pieces >= 0; --pieces) {
            replayCursor.seek(replayCursor.previousPieceTime());
            QCOMPARE(replayCursor.match().game().tally().pieces, pieces);
        }
    }

    void watchingReportsTheEventsOfTheLiveGame()
    {
        Playthrough live = played(GameKind::Marathon, 10);
        ReplayCursor replayCursor(live.replay());
        QCOMPARE(replayCursor.advanceTo(replayCursor.length()), live.takeEvents());
    }
};

FANGKUAI_TEST(PlaythroughTest, QCoreApplication)
#include "PlaythroughTest.moc"
