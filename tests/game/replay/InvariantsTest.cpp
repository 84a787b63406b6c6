#include "data/formats/ReplayFile.h"
#include "game/replay/ReplayCursor.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Setup randomSetup(GameKind kind, int revision, Random& random)
{
    const GameInfo& info = infoOf(kind);
    const Variant& variant = info.variants[random.below(static_cast<int>(info.variants.size()))];
    Setup setup = Setup::ofVariant(kind, variant.number, random.next());
    setup.revision = revision;
    setup.level += random.below(info.levels.most - info.levels.least + 1);
    if (info.hasChoiceOfRules)
        setup.rules = std::array{rulesets::modern, rulesets::league, rulesets::chainedLeague}[random.below(3)];
    if (info.hasGarbageFeed() && !setup.hasRivals())
        setup.feed = {std::chrono::seconds(random.below(8)), 1 + random.below(3), random.below(200), random.below(100)};
    for (const Seat seat : setup.seating.seats()) {
        setup.seating[seat].handling = {
            .das = Millis(1 + random.below(200)),
            .arr = Millis(random.below(2) * random.below(80)),
            .softDrop = random.below(3) * 20,
            .dropGuard = random.below(2) == 0,
            .fallsBeforeSliding = random.below(2) == 0,
            .dasCut = Millis(random.below(2) * random.below(200)),
        };
    }
    return setup;
}

/// Plays tidily in order to clear rows, and then mashes keys in order to find corner cases.
Playthrough randomGame(int tidyPieces = 15, int mashedKeys = 250)
{
    QFETCH_GLOBAL(GameKind, kind);
    QFETCH_GLOBAL(int, seed);
    Random random(seed * allGames().size() + indexOf(kind));
    Playthrough playthrough(randomSetup(kind, 1 + seed % latestRevision, random));
    playTidily(playthrough, tidyPieces);
    mashKeys(playthrough, random, mashedKeys);
    playthrough.mark();
    return playthrough;
}

int filledCells(const Board& board)
{
    return static_cast<int>(std::ranges::count_if(board.cells(), [](Cell cell) { return cell != Cell::Empty; }));
}

/// In Console a piece that overlaps leaves nothing, and one that juts out loses its cells above the top.
int cellsKept(const Rules& rules, const Board& before, const Piece& locked)
{
    if (&rules != &consoleRules())
        return 4;
    const auto belowTheTop = std::ranges::count_if(rules.cells(locked), [](Point p) { return p.y < 20; });
    return rules.fits(before, locked) ? static_cast<int>(belowTheTop) : 0;
}

} // namespace

/// Tests what holds for any game, whatever the keys.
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
        int vanished = 0;
        for (const Entry& entry : replay.log) {
            if (match.info().rules->frames() != nullptr) // A check follows a lock within the millisecond.
                match.advanceTo(entry.at - 1ms);
            const Board before = match.game().board();
            play(match, entry);
            for (const Event& event : match.takeEvents()) {
                if (event.kind == Event::Kind::Locked)
                    vanished += 4 - cellsKept(*match.info().rules, before, event.lock.piece);
            }
            if (match.round() > 0) // Tallies go on from round to round, and boards do not.
                break;
            for (const Seat seat : match.seats()) {
                const Game& game = match.game(seat);
                const bool lit = game.isClearing() || game.level() == game.rules().levelling.last;
                const int litRows = lit ? static_cast<int>(game.board().fullRows().count()) : 0;
                QVERIFY(pieceFits(game));
                QCOMPARE(filledCells(game.board()),
                         4 * game.tally().pieces - vanished + 9 * game.garbage().raisedRows()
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

        ReplayCursor replayCursor(live.replay());
        replayCursor.seek(replayCursor.length());
        QCOMPARE(stateOf(replayCursor.match()), stateOf(live.match()));
    }
};

FANGKUAI_TEST(InvariantsTest, QCoreApplication)
#include "InvariantsTest.moc"
