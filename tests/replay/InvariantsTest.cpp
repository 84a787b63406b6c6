#include "formats/ReplayFile.h"
#include "replay/Playback.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Setup randomSetup(GameKind kind, Random& random)
{
    Setup setup = Setup::of(kind, random.next());
    const GameInfo& info = setup.info();
    setup.variant = info.variants[random.below(static_cast<int>(info.variants.size()))];
    setup.level += random.below(info.levels.most - info.levels.least + 1);
    for (Handling& handling : setup.handling) {
        handling = {Millis(1 + random.below(200)), Millis(random.below(3) * random.below(40)), random.below(3) * 20,
                    random.below(2) == 0};
    }
    return setup;
}

/// Tidy play clears rows, and mashing finds the corners.
Playthrough randomGame(int tidyPieces = 15, int mashedKeys = 250)
{
    QFETCH_GLOBAL(GameKind, kind);
    QFETCH_GLOBAL(int, seed);
    Random random(seed * allGames().size() + indexOf(kind));
    Playthrough playthrough(randomSetup(kind, random));
    playTidily(playthrough, tidyPieces);
    mashKeys(playthrough, random, mashedKeys);
    playthrough.mark();
    return playthrough;
}

int filledCells(const Board& board)
{
    return static_cast<int>(std::ranges::count_if(board.cells(), [](Cell cell) { return cell != Cell::Empty; }));
}

} // namespace

/// What holds for any game, whatever the keys.
class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<GameKind>("kind");
        QTest::addColumn<int>("seed");
        for (const GameInfo& info : allGames()) {
            for (int seed = 0; seed < 6; ++seed)
                QTest::addRow("%s %d", std::string(info.name).c_str(), seed) << info.kind << seed;
        }
    }

    void stateIsAFunctionOfSetupLogAndTime()
    {
        Playthrough live = randomGame();
        Match again(live.replay().setup);
        for (const Entry& entry : live.replay().log)
            play(again, entry);
        QCOMPARE(stateOf(again), stateOf(live.match()));
        QCOMPARE(again.takeEvents(), live.takeEvents());
    }

    void advancingInStepsEqualsAdvancingAtOnce()
    {
        const Replay replay = randomGame().replay();
        Random random(1);
        Match atOnce(replay.setup);
        Match inSteps = atOnce;
        for (const Entry& entry : replay.log) {
            for (Duration time = inSteps.now(); time < entry.at; time += Duration(random.below(40'000)))
                inSteps.advanceTo(time);
            play(inSteps, entry);
            play(atOnce, entry);
            QCOMPARE(inSteps.takeEvents(), atOnce.takeEvents());
        }
        QCOMPARE(stateOf(inSteps), stateOf(atOnce));
    }

    void theLogDoesNotDependOnHowOftenTimeIsAdvanced()
    {
        Playthrough atOnce = randomGame(3, 20);
        Playthrough inSteps = atOnce;
        const Millis end = atOnce.now() + 40s;
        for (Millis time = inSteps.now(); time < end; time += 37ms)
            inSteps.advanceTo(time);
        inSteps.advanceTo(end);
        atOnce.advanceTo(end);
        QCOMPARE(inSteps.replay(), atOnce.replay());
    }

    void thePieceNeverOverlapsAndNoCellIsLost()
    {
        const Replay replay = randomGame().replay();
        Match match(replay.setup);
        for (const Entry& entry : replay.log) {
            play(match, entry);
            if (match.round() > 0) // Tallies go on from round to round, and boards do not.
                break;
            for (const Seat seat : match.seats()) {
                const Game& game = match.game(seat);
                const int litRows = game.isClearing() ? static_cast<int>(game.board().fullRows().count()) : 0;
                QVERIFY(pieceFits(game));
                QCOMPARE(filledCells(game.board()),
                         4 * game.tally().pieces + 9 * game.garbage().raisedRows()
                             - 10 * (game.tally().lines - litRows));
            }
        }
    }

    void liveReplayedAndResumedGamesAgree()
    {
        Playthrough live = randomGame(10, 40);
        Playthrough resumed = std::get<Playthrough>(readReplay(replayText(live.replay())));
        for (Playthrough* playthrough : {&live, &resumed}) {
            Random random(2);
            mashKeys(*playthrough, random, 100);
            playthrough->mark();
        }
        QCOMPARE(resumed.replay(), live.replay());

        Playback playback(live.replay());
        playback.seek(playback.length());
        QCOMPARE(stateOf(playback.match()), stateOf(live.match()));
    }
};

QTEST_GUILESS_MAIN(InvariantsTest)
#include "InvariantsTest.moc"
