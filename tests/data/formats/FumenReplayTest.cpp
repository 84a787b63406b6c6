#include "data/formats/FumenReplay.h"
#include "FumenPages.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

Pages copyOf(Playthrough& playthrough)
{
    playthrough.mark();
    return pagesOf(FumenReplay::of(playthrough.replay()).text);
}

void drop(Playthrough& playthrough, Seat seat = Seat::First)
{
    playthrough.advanceTo(playthrough.now() + Millis(500));
    playthrough.apply(seat, KeyChange{KeyChange::Kind::Press, Action::Drop});
    playthrough.apply(seat, KeyChange{KeyChange::Kind::Release, Action::Drop});
}

} // namespace

class FumenReplayTest : public QObject {
    Q_OBJECT

private slots:
    void eachPieceHasAPageWithTheBoardThatItLockedOn()
    {
        for (const GameKind kind : {GameKind::Classic, GameKind::Basic, GameKind::Marathon, GameKind::Dig,
                                    GameKind::Console, GameKind::Master}) {
            Playthrough playthrough(Setup::of(kind, 3));
            const Game& game = playthrough.match().game();
            Pages expected;
            for (int i = 0; i < 30; ++i) {
                while (!game.piece())
                    playthrough.advanceTo(playthrough.now() + Millis(10));
                expected.push_back({.board = game.board()});
                playTidily(playthrough, 1);
                const Events events = playthrough.takeEvents();
                const Piece piece = std::ranges::find(events, Event::Kind::Locked, &Event::kind)->lock.piece;
                expected.back().piece = {piece.type, game.rules().cells(piece)};
            }
            expected.push_back({.board = game.board()});
            expected.back().board.removeFullRows();
            QVERIFY(game.tally().lines > 0);
            QVERIFY2(copyOf(playthrough) == expected, game.rules().name.data());
        }
    }

    void piecesThatLockWithoutAKeyAreThereToo()
    {
        Playthrough playthrough(Setup::of(GameKind::Console, 1));
        playthrough.advanceTo(std::chrono::minutes(10));
        QVERIFY(playthrough.match().isOver());
        const Pages pages = copyOf(playthrough);
        QCOMPARE(std::ssize(pages), playthrough.match().game().tally().pieces + 1);
        QCOMPARE(rowsOf(pages.back().board), rowsOf(playthrough.match().game().board()));
    }

    void aMatchShowsTheViewpointsBoardRoundByRound()
    {
        Setup setup = Setup::of(GameKind::Versus, 1);
        setup.seating.viewpoint = Seat::Second;
        Playthrough playthrough(setup);
        drop(playthrough, Seat::Second);
        while (playthrough.match().round() == 0)
            drop(playthrough);
        const Pages pages = copyOf(playthrough);
        QCOMPARE(pages.size(), 3U);
        QVERIFY(pages[0].piece && !pages[1].piece);
        QCOMPARE(pages[1].comment, "Round 1");
        QVERIFY(pages[1].board != Board());
        QVERIFY(pages[2] == FumenPage{.comment = "Round 2"});
    }

    void anEditHasAPageThatSaysWhatDoesNotFit()
    {
        Playthrough playthrough(Setup::of(GameKind::Practice, 1));
        playthrough.apply(Seat::First, SetBoard{boardFrom(repeated("X.........", 30)).cells()});
        playthrough.apply(Seat::First, SetBoard{boardFrom({"XX........"}).cells()});
        drop(playthrough);
        const Pages pages = copyOf(playthrough);
        QCOMPARE(pages.size(), 4U);
        QCOMPARE(pages[0].comment, "Board edited; what reaches above row 23 is left out");
        QCOMPARE(pages[1].comment, "Board edited");
        QCOMPARE(rowsOf(pages[2].board), Rows{"XX........"});
        QCOMPARE(pages[2].comment, "");
    }

    void aGameThatDoesNotFitIsCutAndSaysSo_data()
    {
        QTest::addColumn<int>("rows");
        QTest::newRow("too many pages") << 1;
        QTest::newRow("too much text") << 20;
    }

    void aGameThatDoesNotFitIsCutAndSaysSo()
    {
        QFETCH(int, rows);
        const std::array boards{boardFrom(repeated("X.X.X.X.X.", rows)), boardFrom(repeated(".X.X.X.X.X", rows))};
        Playthrough playthrough(Setup::of(GameKind::Practice, 1));
        drop(playthrough);
        Replay replay = playthrough.replay();
        for (int i = 0; i < Fumen::mostPages; ++i)
            replay.log.push_back({playthrough.now(), Seat::First, SetBoard{boards[i % 2].cells()}});

        const FumenReplay fumen = FumenReplay::of(replay);
        QVERIFY(!fumen.isWhole);
        QCOMPARE(fumen.pieces, 1);
        const Pages pages = pagesOf(fumen.text);
        QVERIFY(std::ssize(pages) == Fumen::mostPages || fumen.text.size() > Fumen::longestText / 100 * 99);
        QVERIFY(pages.back().comment.startsWith("The game goes on"));
    }

    void itCanBeStopped()
    {
        Playthrough playthrough(Setup::of(GameKind::Marathon, 1));
        playTidily(playthrough, 5);
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(FumenReplay::of(playthrough.replay(), stop.get_token()).pieces, 0);
    }
};

FANGKUAI_TEST(FumenReplayTest, QCoreApplication)
#include "FumenReplayTest.moc"
