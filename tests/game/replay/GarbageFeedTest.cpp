#include "game/replay/Playthrough.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <bit>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Setup practiceWith(GarbageFeed feed)
{
    Setup setup = Setup::of(GameKind::Practice, 5);
    setup.feed = feed;
    return setup;
}

void press(Playthrough& game, std::initializer_list<Action> actions)
{
    for (const Action action : actions) {
        game.apply(Seat::First, KeyChange{KeyChange::Kind::Press, action});
        game.releaseAllKeys();
    }
}

int waitingIn(const Playthrough& game)
{
    return game.match().game().garbage().waitingRows();
}

/// Returns the hole of each garbage row, from the floor up.
std::vector<int> holesIn(const Playthrough& game)
{
    const Board& board = game.match().game().board();
    std::vector<int> holes;
    for (int y = 0; y < board.garbageRows(); ++y)
        holes.push_back(std::countr_one(board.rowMask(y)));
    return holes;
}

} // namespace

/// The garbage that a game for one makes itself.
class GarbageFeedTest : public QObject {
    Q_OBJECT

private slots:
    void theClockSendsItsRowsUntilABoardfulWaits()
    {
        Playthrough game(practiceWith({3s, 2}));
        game.advanceTo(2999ms);
        QCOMPARE(waitingIn(game), 0);
        game.advanceTo(6s);
        QCOMPARE(waitingIn(game), 4);
        game.advanceTo(1h);
        QCOMPARE(waitingIn(game), Board::height);
    }

    void aShareOfTheAttackComesBackAndFractionsAddUp()
    {
        Setup setup = practiceWith({.share = 30});
        setup.start = {boardFrom(repeated("IIIIIIIII.", 9)), {PieceType::I, PieceType::I}};
        Playthrough game(setup);
        using enum Action;
        press(game, {Rotate, Right, Right, Right, Right, Drop});
        QCOMPARE(waitingIn(game), 1); // 30 % of 4 is 1.2.
        press(game, {Rotate, Right, Right, Right, Right, Drop});
        QCOMPARE(waitingIn(game), 1); // Of 5 rows one cancels, and the other 4 bring the fraction to 1.4.
    }

    void theHoleMovesAsOftenAsAsked()
    {
        for (const auto& [percent, moves] : {std::pair(0, 0), {100, 7}}) {
            Playthrough game(practiceWith({.rows = 8, .holeMoves = percent}));
            game.apply(Seat::First, SendGarbage{});
            press(game, {Action::Drop});
            std::vector<int> holes = holesIn(game);
            QCOMPARE(holes.size(), 8U);
            QCOMPARE(std::unique(holes.begin(), holes.end()) - holes.begin(), moves + 1);
        }
    }

    void undoAndRestartBringTheSameGarbageAgain()
    {
        Playthrough game(practiceWith({2s, 3, 0, 50}));
        const auto playOne = [&game] {
            game.advanceTo(game.now() + 2600ms);
            press(game, {Action::Drop});
            return holesIn(game);
        };
        const std::vector<int> holes = playOne();
        QCOMPARE(holes.size(), 3U);
        game.undo();
        QVERIFY(holesIn(game).empty() && waitingIn(game) == 0);
        QCOMPARE(playOne(), holes);

        game.advanceTo(game.now() + 1500ms);
        QCOMPARE(waitingIn(game), 3);
        game.apply(Seat::First, Retry{});
        QCOMPARE(waitingIn(game), 0);
        QCOMPARE(playOne(), holes);

        game.apply(Seat::First, Retry{Retry::Pieces::NewBag});
        const std::vector<int> others = playOne();
        QVERIFY(others != holes);
        game.apply(Seat::First, Retry{});
        QCOMPARE(playOne(), others);
    }

    void sendingByHandIsAStepToUndoAndOnlyPracticeHasIt()
    {
        Playthrough game(practiceWith({}));
        game.apply(Seat::First, SendGarbage{});
        QCOMPARE(waitingIn(game), 4);
        game.undo();
        QCOMPARE(waitingIn(game), 0);

        Playthrough custom(Setup::of(GameKind::Custom));
        custom.apply(Seat::First, SendGarbage{});
        QCOMPARE(waitingIn(custom), 0);
    }

    void plannedAttacksFollowThePiecesAndNotTheClock()
    {
        Setup setup = practiceWith({});
        setup.attacks = {{0, 1, 2, 7}, {2, 0, 1, 0}};
        Playthrough game(setup);
        for (int attempt = 0; attempt < 2; ++attempt) {
            game.advanceTo(game.now() + 1min);
            QCOMPARE(waitingIn(game), 2);
            press(game, {Action::Drop});
            QVERIFY(holesIn(game).empty());
            press(game, {Action::Drop});
            QCOMPARE(holesIn(game), (std::vector{7, 7}));
            QCOMPARE(waitingIn(game), 1);
            press(game, {Action::Drop});
            QCOMPARE(holesIn(game), (std::vector{0, 7, 7}));
            game.apply(Seat::First, Retry{});
        }
    }

    void otherGamesTakeNoOtherRulesAndNoGarbage()
    {
        std::vector setups{Setup::of(GameKind::Marathon), Setup::of(GameKind::Versus), Setup::of(GameKind::Practice),
                           Setup::of(GameKind::Custom), Setup::of(GameKind::Sprint)};
        setups[0].rules = rulesets::league;
        setups[1].feed.share = 50;
        setups[2].rules.barsHold = true;
        setups[3].rules = rulesets::console;
        setups[4].speedsUp = true;
        for (const Setup& setup : setups)
            QVERIFY(!setup.isValid());
        QVERIFY(!Setup::of(GameKind::Custom).isRanked());
    }
};

FANGKUAI_TEST(GarbageFeedTest, QCoreApplication)
#include "GarbageFeedTest.moc"
