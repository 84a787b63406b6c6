#include "ai/moves/InstantPlay.h"
#include "ai/solver/Supply.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::solver;
using namespace fangkuai::test;
using enum PieceType;

namespace {

Game stillGameOf(std::string_view queue, const Rows& rows = {})
{
    return gameOf(modernRules(), queue, rows, {.level = modernWithoutGravity, .queueEnds = true});
}

} // namespace

class InstantPlayTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSupplyOfAGame()
    {
        Game game = stillGameOf("T I O");
        QCOMPARE(Supply::of(game), (Supply{{T, I, O}}));
        test::play(game, "hold");
        QCOMPARE(Supply::of(game), (Supply{{I, O}, T, false}));
        QCOMPARE(Supply::of(game).size(), 3);
    }

    void takesAPieceFromTheSupply()
    {
        QCOMPARE((Supply{{T, I, O}}.after(T)), (Supply{{I, O}}));
        QCOMPARE((Supply{{T, I, O}}.after(I)), (Supply{{O}, T}));
        QCOMPARE((Supply{{T, I}, S}.after(S)), (Supply{{I}, T}));
        QCOMPARE((Supply{{T, I}, S, false}.after(T)), (Supply{{I}, S, true}));
        QCOMPARE((Supply{{}, S}.after(S)), Supply());
    }

    void refusesAPieceThatCannotComeNow()
    {
        QVERIFY(!(Supply{{T, I, O}}.after(O)));
        QVERIFY(!(Supply{{T, I}, S}.after(I)));
        QVERIFY(!(Supply{{T, I}, {}, false}.after(I)));
        QVERIFY(!(Supply{{T, I}, S, false}.after(S)));
        QVERIFY(!Supply().after(T));
    }

    void holdsAndWaitsForTheNextPiece()
    {
        Game game = stillGameOf("T I O", {"XXXX....XX"});
        const auto taps = playByTaps(game, {{I, 0, {4, -2}}});
        QCOMPARE(taps, (std::vector{Action::Hold, Action::Right, Action::Drop}));
        QCOMPARE(game.board().stackHeight(), 0);
        QCOMPARE(Supply::of(game), (Supply{{O}, T}));
    }

    void tapsOnceForEachRowOfASoftDrop()
    {
        Game game = stillGameOf("O T", {"XXXX......", "..........", ".........."});
        const int height = bottomRow(game);
        const std::vector<Action> taps = playByTaps(game, {{O, 0, {3, 0}}}).value();
        QCOMPARE(std::ranges::count(taps, Action::Down), height);
        QCOMPARE(game.board().at({3, 0}), Cell::O);
    }

    void leavesTheGameAloneIfThereIsNoRoute()
    {
        Game game = stillGameOf("O T I", {"XXXX......", "..XX......", "..XX......"});
        const Piece before = game.piece().value();
        QVERIFY(!playByTaps(game, {{O, 0, {0, 0}}}));
        QVERIFY(!routeTo(game, {{I, 0, {5, -2}}}));
        QCOMPARE(game.piece(), before);
    }
};

FANGKUAI_TEST(InstantPlayTest, QCoreApplication)
#include "InstantPlayTest.moc"
