#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using enum PieceType;

namespace {

/// Returns the next \a count pieces that come into play, emptying the board after each.
std::string piecesToCome(Match match, int count)
{
    std::string letters;
    while (std::ssize(letters) < count) {
        letters += letterOf(match.game().piece().value().type);
        tap(match, Action::Drop);
        match.apply(Seat::First, SetBoard{});
    }
    return letters;
}

Match practiceFrom(const StartingPosition& start)
{
    Match match(Setup::of(GameKind::Practice, 7));
    match.apply(Seat::First, SetPosition(start));
    return match;
}

Match playingOnly(const StartingPosition& start)
{
    Setup setup = Setup::of(GameKind::Practice, 7);
    setup.goal = goals::PlayQueue();
    setup.start = start;
    return Match(setup);
}

} // namespace

/// Tests edited positions: their hold, their pieces, and retrying them.
class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void theHoldIsSetAndEmptiedAndFreeAgain()
    {
        Match match = practiceFrom({.queue = {T, I, O}});
        tap(match, Action::Hold);
        match.apply(Seat::First, SetHold{Z});
        tap(match, Action::Hold);
        QCOMPARE(match.game().piece().value().type, Z);
        QCOMPARE(match.game().heldPiece(), I);
        match.apply(Seat::First, SetHold{});
        QVERIFY(!match.game().heldPiece());
        QCOMPARE(match.game().piece().value().type, Z);
    }

    void aPositionComesOutOfItsCommandAsItWentIn()
    {
        for (const StartingPosition& position :
             {StartingPosition(), {boardFrom({".........T", "..X......."}), {I, L}, I}, {.heldPiece = L}})
            QVERIFY(SetPosition(position).position() == position);
    }

    void aRetryDealsTheSamePiecesForEver()
    {
        for (const int placedFirst : {0, 3}) {
            Match match(Setup::of(GameKind::Practice, 7));
            for (int i = 0; i < placedFirst; ++i)
                tap(match, Action::Drop);
            if (placedFirst > 0)
                match.apply(Seat::First, SetHold{S});
            const Match setUp = match;

            tap(match, Action::Hold);
            topOut(match);
            match.apply(Seat::First, Retry{});
            QVERIFY(match.game().board() == setUp.game().board());
            QCOMPARE(match.game().heldPiece(), setUp.game().heldPiece());
            QVERIFY(match.game().knownPieces() == setUp.game().knownPieces());
            QCOMPARE(piecesToCome(match, 200), piecesToCome(setUp, 200));
        }
    }

    void aNewBagIsWholeAndCanBeTriedAgain()
    {
        const Board board = boardFrom({"XX........"});
        Match match = practiceFrom({board, {T, T, T}, O});
        tap(match, Action::Drop);
        match.apply(Seat::First, Retry{Retry::Pieces::NewBag});
        QVERIFY(match.game().board() == board);
        QCOMPARE(match.game().heldPiece(), O);
        const std::string dealt = piecesToCome(match, 14);
        QVERIFY(std::ranges::is_permutation(dealt.substr(0, 7), std::string("IOTSZJL")));

        tap(match, Action::Drop);
        match.apply(Seat::First, Retry{});
        QCOMPARE(piecesToCome(match, 14), dealt);
        match.apply(Seat::First, Retry{Retry::Pieces::NewBag});
        QVERIFY(piecesToCome(match, 14) != dealt);
    }

    void onlyShownAndNamedPiecesAreKnown()
    {
        Match match = practiceFrom({.queue = std::vector(8, I)});
        for (const int known : {8, 7, 6, 6}) {
            QCOMPARE(std::ssize(match.game().knownPieces()), known);
            tap(match, Action::Drop);
        }
        match.apply(Seat::First, Retry{});
        QVERIFY(match.game().knownPieces() == std::vector(8, I));
    }

    void aPositionWithNoRoomKeepsItsFirstPiece()
    {
        Match match = practiceFrom({boardFrom(repeated("XXXXXXXXX.", 23)), {T, I}});
        QVERIFY(match.game().isOver());
        match.apply(Seat::First, SetBoard{});
        QCOMPARE(piecesToCome(match, 2), "TI");
    }

    void otherGamesTakeNoneOfThis()
    {
        Match match(Setup::of(GameKind::Marathon));
        tap(match, Action::Drop);
        const std::string before = stateOf(match);
        for (const Command& command : {Command(SetHold{T}), Command(SetPosition({})), Command(Retry{})})
            match.apply(Seat::First, command);
        QCOMPARE(stateOf(match), before);
    }

    void aQueueThatEndsGivesTheHeldPieceLast()
    {
        Match match = playingOnly({.queue = {O, I}, .heldPiece = T});
        QCOMPARE(match.progress().needed, 3);
        QCOMPARE(std::ssize(match.game().previews()), 1);
        for (const PieceType type : {O, I, T}) {
            QCOMPARE(match.game().piece().value().type, type);
            tap(match, Action::Drop);
        }
        QVERIFY(!match.game().piece() && !match.game().heldPiece());
        QCOMPARE(match.progress().left(), 0);
        QCOMPARE(match.outcome(), Outcome::Undecided);
    }

    void theLastPieceIsHeldOnlyInExchange()
    {
        Match alone = playingOnly({.queue = {O}});
        tap(alone, Action::Hold);
        QCOMPARE(alone.game().piece().value().type, O);
        QVERIFY(!alone.game().canHold() && !alone.game().heldPiece());

        Match paired = playingOnly({.queue = {O}, .heldPiece = T});
        tap(paired, Action::Hold);
        QCOMPARE(piecesToCome(paired, 2), "TO");
    }
};

FANGKUAI_TEST(EditingTest, QCoreApplication)
#include "EditingTest.moc"
