#include "data/formats/ReplayFile.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using Kind = Occupant::Kind;

namespace {

Setup versus(const Occupant& first, const Occupant& second, Seat viewpoint = Seat::First)
{
    Setup setup = Setup::of(GameKind::Versus, 1);
    setup.seating = {{first, second}, viewpoint};
    return setup;
}

Setup asGuest()
{
    return versus({.kind = Kind::Remote, .name = "方块 host", .handling = {90ms, 0ms}}, {Kind::Local}, Seat::Second);
}

Setup watched(GameKind kind)
{
    Setup setup = Setup::of(kind, 1);
    setup.seating[Seat::First] = {Kind::Computer};
    return setup;
}

Playthrough playedBriefly(const Setup& setup)
{
    Playthrough playthrough(setup);
    for (const Seat seat : setup.seating.seats())
        playTidily(playthrough, 4, 20ms, seat);
    playthrough.mark();
    return playthrough;
}

Playthrough readBack(const Playthrough& playthrough)
{
    return std::get<Playthrough>(readReplay(replayText(playthrough.replay())));
}

/// The I in the hold clears the row.
Setup lesson()
{
    Setup setup = Setup::of(GameKind::Sprint, 1);
    setup.goal = goals::ClearLines{1};
    setup.start = {boardFrom({"JJ........", "XXX....XXX"}), {PieceType::S, PieceType::Z}, PieceType::I};
    return setup;
}

Playthrough solved()
{
    Playthrough playthrough(lesson());
    for (const Action action : {Action::Hold, Action::Drop})
        playthrough.apply(Seat::First, KeyChange{KeyChange::Kind::Press, action});
    return playthrough;
}

} // namespace

/// Tests what a Setup says beyond its game: who plays, from where it is seen, and a position and goal of its own.
class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void theViewpointsBoardAndRoundsLead()
    {
        QVERIFY(asGuest().isValid());
        Match match(asGuest());
        QCOMPARE(&match.game(), &match.game(Seat::Second));
        QCOMPARE(match.seating().rival().kind, Kind::Remote);
        for (const int won : {1, 2, 3}) {
            topOut(match, Seat::First);
            QCOMPARE(match.progress().done, won);
            match.advanceTo(match.now() + 5s);
        }
        QCOMPARE(match.winner(), Seat::Second);
    }

    void aGameAgainstTheComputerIsFiledAlikeFromEitherSeat()
    {
        const Setup setup = versus({Kind::Computer, Animal::Monkey}, {Kind::Local}, Seat::Second);
        QCOMPARE(setup.variant().number, 4);
        QVERIFY(setup.isRanked());
    }

    void aRemoteRivalMakesAGameNeitherSharedNorWatchedNorRanked()
    {
        const Setup setup = asGuest();
        QCOMPARE(setup.seating.seatsOf(Kind::Remote), std::vector{Seat::First});
        QVERIFY(!setup.seating.isShared() && !setup.seating.isWatched() && !setup.isRanked());
        QVERIFY(versus({Kind::Local}, {Kind::Local}).seating.isShared());
    }

    void localHandlingReachesOnlyPeopleAtThisComputer()
    {
        const Handling slow{300ms, 100ms};
        Setup guest = asGuest();
        guest.seating.setLocalHandling(slow);
        const Match match(guest);
        QCOMPARE(match.game(Seat::First).handling(), (Handling{90ms, 0ms}));
        QCOMPARE(match.game(Seat::Second).handling(), slow);

        Seating seating = Setup::of(GameKind::Versus).seating;
        seating.setLocalHandling(slow);
        QCOMPARE(seating.rival().handling, Handling());
    }

    void aSeatingThatMakesNoSenseIsInvalid()
    {
        const Occupant person{Kind::Local};
        QVERIFY(!versus(person, {}).isValid());
        QVERIFY(!versus({}, person, Seat::Second).isValid());
        QVERIFY(!versus(person, {Kind::Computer, static_cast<Animal>(allAnimals.size())}).isValid());
        QVERIFY(!versus(person, {Kind::Remote, Animal::Goat}).isValid());
        QVERIFY(!versus(person, {.kind = Kind::Remote, .name = std::string(Occupant::longestName + 1, 'a')}).isValid());
        QVERIFY(!Setup{.seating = {.viewpoint = Seat::Second}}.isValid());
        QVERIFY(!(Setup{.seating = {{person, person}}}.isValid()));
    }

    void aWatchedGameIsNeverRanked()
    {
        for (const GameInfo& info : allGames()) {
            const Setup setup = watched(info.kind);
            QVERIFY(setup.isValid() && setup.seating.isWatched());
            QVERIFY(!Match(setup).isRanked());
        }
    }

    void aReplayKeepsItsSeating()
    {
        for (const Setup& setup : {asGuest(), watched(GameKind::Versus), watched(GameKind::Master)}) {
            const Playthrough live = playedBriefly(setup);
            QCOMPARE(readBack(live).replay(), live.replay());
        }
    }

    void aWatchedGameThatIsTakenOverIsAPersonsUnrankedGameAndReadsBack()
    {
        for (const GameInfo& info : allGames()) {
            const Replay replay = playedBriefly(watched(info.kind)).replay();
            Playthrough taken = Playthrough::takeOver(replay, replay.length() * 3 / 4);
            QVERIFY(taken.match().game().tally().pieces > 0);
            playTidily(taken, 2);
            taken.mark();
            const Playthrough read = readBack(taken);
            QCOMPARE(stateOf(read.match()), stateOf(taken.match()));
            QVERIFY(read.match().seating().isLocal(Seat::First) && !read.match().isRanked());
            QCOMPARE(read.match().seating().rival(), replay.setup.seating.rival());
        }
    }

    void twoPeopleAtOneComputerTakeOverBothSeats()
    {
        const Playthrough live = playedBriefly(Setup::ofVariant(GameKind::Versus, Variant::twoPeople));
        QVERIFY(Playthrough::takeOver(live.replay(), live.now()).match().seating().isShared());
    }

    void undoingNeverMakesAReplaysMovesThePlayers()
    {
        Playthrough live(Setup::of(GameKind::Practice, 1));
        playTidily(live, 5);
        Playthrough taken = Playthrough::takeOver(live.replay(), live.now());
        taken.undo();
        playTidily(taken, 2);
        QCOMPARE(readBack(taken).match().ownTotals().pieces, 2);
    }

    void takingOverGivesARemoteSeatToTheComputer()
    {
        const Playthrough live = playedBriefly(asGuest());
        const Playthrough taken = readBack(Playthrough::takeOver(live.replay(), live.now(), Animal::Monkey));
        QCOMPARE(taken.match().seating().rival().animal, Animal::Monkey);
        QCOMPARE(taken.match().viewpoint(), Seat::Second);
        for (const Seat seat : allSeats)
            QCOMPARE(taken.match().game(seat).board(), live.match().game(seat).board());
    }

    void aLessonBeginsFromItsPosition()
    {
        QVERIFY(lesson().isValid());
        const Match match(lesson());
        QCOMPARE(match.game().board(), lesson().start.board);
        QCOMPARE(match.game().piece().value().type, PieceType::S);
        QCOMPARE(match.game().previews().front().type, PieceType::Z);
        QCOMPARE(match.game().heldPiece(), PieceType::I);
    }

    void aLessonEndsAtItsGoal()
    {
        const Playthrough playthrough = solved();
        QCOMPARE(playthrough.match().outcome(), Outcome::Completed);
        QCOMPARE(rowsOf(playthrough.match().game().board()), Rows{"JJ........"});
    }

    void anyOnePartOfALessonMakesAGameUnranked()
    {
        std::vector setups(4, Setup::of(GameKind::Sprint));
        QVERIFY(setups.front().isRanked());
        setups[0].goal = lesson().goal;
        setups[1].start.board = lesson().start.board;
        setups[2].start.queue = lesson().start.queue;
        setups[3].start.heldPiece = lesson().start.heldPiece;
        for (const Setup& setup : setups)
            QVERIFY(setup.isValid() && !setup.isRanked());
    }

    void aPositionThatTheRulesCannotHaveIsInvalid()
    {
        std::vector setups(4, Setup::of(GameKind::Console));
        setups[0].start.board = boardFrom({"XXXXXXXXXX"});
        setups[1].start.board = boardFrom(repeated("X.........", 21));
        setups[2].start.queue.resize(Setup::mostPlanned + 1);
        setups[3].start.heldPiece = PieceType::I;
        for (const Setup& setup : setups)
            QVERIFY(!setup.isValid());
    }

    void aLessonsReplayReadsBack()
    {
        const Playthrough live = solved();
        const auto read = std::get<Playthrough>(readReplay(replayText(live.replay())));
        QCOMPARE(read.replay(), live.replay());
        QCOMPARE(stateOf(read.match()), stateOf(live.match()));
    }

    void evenAChangeOfThePositionThatPlaysTheSameIsNoticed()
    {
        Replay edited = solved().replay();
        edited.setup.start.board.set({0, 0}, Cell::T);
        QVERIFY(std::holds_alternative<Playthrough::Mismatch>(Playthrough::restore(edited)));
    }
};

FANGKUAI_TEST(SetupTest, QCoreApplication)
#include "SetupTest.moc"
