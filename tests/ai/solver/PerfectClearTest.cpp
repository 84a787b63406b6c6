#include "ai/solver/PerfectClear.h"
#include "ai/solver/Carving.h"
#include "ai/solver/Exhaustive.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <thread>

using namespace fangkuai;
using namespace fangkuai::solver;
using namespace fangkuai::test;

namespace {

Supply supplyOf(std::string_view letters)
{
    return {piecesOf(letters).value()};
}

Field fieldOf(const Rows& rows)
{
    return Field(boardFrom(rows));
}

/// Returns the pieces of \a carving as a hold might have to sort them out, and now and then with a wrong one.
Supply supplyFor(const Carving& carving, Random& random)
{
    const auto anyPiece = [&] { return allPieceTypes[random.below(allPieceTypes.size())]; };
    Supply supply{carving.pieces};
    const auto anywhere = [&] { return supply.queue.begin() + random.below(static_cast<int>(supply.queue.size())); };
    if (random.below(2) == 0)
        supply.queue.insert(anywhere(), anyPiece());
    if (random.below(2) == 0) {
        const auto one = anywhere();
        std::iter_swap(one, anywhere());
    }
    if (supply.queue.size() > 1 && random.below(2) == 0) {
        const auto held = anywhere();
        supply.held = *held;
        supply.queue.erase(held);
    }
    supply.canHold = random.below(4) != 0;
    return supply;
}

struct Played {
    int rows = 0;
    int tucks = 0;
    /// Whether rows were cleared while lower ones stayed.
    bool clearsInTheMiddle = false;
};

/// Plays \a line with the keys of a real game. It fails unless \a supply allows it and it leaves nothing.
std::optional<Played> playedOut(const Solution& line, const Board& board, Supply supply)
{
    Game game(modernRules(),
              {.level = modernWithoutGravity,
               .board = board,
               .queue = unturned(supply.queue),
               .queueEnds = true,
               .heldPiece = supply.held});

    Played played;
    for (const Placement& placement : line) {
        const Cells cells = modernRules().cells(placement.piece);
        played.tucks += game.board().roofs(cells) ? 1 : 0;
        const std::optional<Supply> rest = supply.after(placement.piece.type);
        if (!rest || !playByTaps(game, placement))
            return std::nullopt;
        supply = *rest;
        const Lock lock = lastLock(game);
        if (modernRules().cells(lock.piece) != cells || lock.clear.spin != placement.spin)
            return std::nullopt;
        played.rows += lock.clear.rows;
        played.clearsInTheMiddle |= lock.clear.rows > 0 && lowestRow(cells) > 0;
    }
    return game.board().stackHeight() == 0 ? std::optional(played) : std::nullopt;
}

} // namespace

class PerfectClearTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTryingEverything()
    {
        int unsolvable = 0;
        int withTucks = 0;
        int withMiddleClears = 0;
        int withoutHold = 0;
        for (int seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            const Carving carving = carve(random, seed % 100 == 0 ? 6 : 1 + seed % 5);
            const Supply supply = supplyFor(carving, random);
            const std::optional<int> tucks = fewestTucks(carving.board, supply, carving.rows);
            const std::optional<Solution> line =
                findPerfectClear(rulesets::modern, Field(carving.board), supply, carving.rows);
            QVERIFY2(line.has_value() == tucks.has_value(), QByteArray::number(seed));
            if (!line) {
                ++unsolvable;
                continue;
            }
            const std::optional<Played> played = playedOut(*line, carving.board, supply);
            QVERIFY2(played && played->rows == carving.rows, QByteArray::number(seed));
            QCOMPARE(std::min(played->tucks, 3), std::min(*tucks, 3));
            withTucks += *tucks > 0 ? 1 : 0;
            withMiddleClears += played->clearsInTheMiddle ? 1 : 0;
            withoutHold += supply.canHold ? 0 : 1;
        }
        for (const int cases : {unsolvable, withTucks, withMiddleClears, withoutHold})
            QCOMPARE_GE(cases, 100);
    }

    void clearsAnEmptyBoard()
    {
        Random random(1);
        for (const int rows : {4, 4, 4, 4, 4, 4, 6, 6, 8, 8}) {
            const Supply supply{dealBags(random, rows * Board::width / 4 + 1)};
            const std::optional<Solution> line = findPerfectClear(rulesets::modern, {}, supply, rows);
            QVERIFY(line);
            QCOMPARE(playedOut(*line, {}, supply).value_or(Played()).rows, rows);
        }
    }

    void joinsGapsThatAClearBringsTogether()
    {
        // The cell at the bottom is shut in, and the T can only be whole once the middle row has gone.
        const Rows rows{"...XXX....", "XXXXXX....", "X.XXXXXXXX"};
        QVERIFY(!findPerfectClear(rulesets::modern, fieldOf(rows), supplyOf("OOO"), 3));
        const std::optional<Solution> line = findPerfectClear(rulesets::modern, fieldOf(rows), supplyOf("OOT"), 3);
        QVERIFY(line);
        QVERIFY(playedOut(*line, boardFrom(rows), supplyOf("OOT")));
    }

    void honoursTheHold()
    {
        using enum PieceType;
        const Field field = fieldOf({"XXXXXX...."});
        QVERIFY(findPerfectClear(rulesets::modern, field, {{T, I}}, 1));
        QVERIFY(findPerfectClear(rulesets::modern, field, {{T}, I}, 1));
        QVERIFY(findPerfectClear(rulesets::modern, field, {{}, I}, 1));
        QVERIFY(findPerfectClear(rulesets::modern, field, {{I}, T, false}, 1));
        QVERIFY(!findPerfectClear(rulesets::modern, field, {{T, I}, {}, false}, 1));
        QVERIFY(!findPerfectClear(rulesets::modern, field, {{T}, I, false}, 1));
        QVERIFY(!findPerfectClear(rulesets::modern, field, {{T, I}, O}, 1));
        QVERIFY(!findPerfectClear(rulesets::modern, field, {{T, O, I}}, 1));
    }

    void findsNoneWhereThereCanBeNone()
    {
        const Supply squares = supplyOf(std::string(30, 'O'));
        QVERIFY(findPerfectClear(rulesets::modern, {}, squares, mostRows));
        for (const int rows : {-1, 0, 3, mostRows + 2})
            QVERIFY(!findPerfectClear(rulesets::modern, {}, squares, rows));
        QVERIFY(!findPerfectClear(rulesets::modern, {}, supplyOf("OOOO"), 2));
        QVERIFY(!findPerfectClear(rulesets::modern, {}, Supply()));
        QVERIFY(!findPerfectClear(rulesets::modern, fieldOf({"XX........", "..........", ".........."}), squares, 2));
        QVERIFY(!findPerfectClear(rulesets::modern, fieldOf({"X........."}), squares));
        QVERIFY(!findPerfectClear(rulesets::modern, fieldOf(repeated("XXXXXXXX..", mostRows + 2)), squares));
    }

    void takesTheFewestRows()
    {
        const Rows rows{"XXXXXX...."};
        Random random(2);
        Supply supply{dealBags(random, 140)};
        supply.queue[0] = supply.queue[1] = PieceType::S;
        const auto rowsCleared = [&] {
            return playedOut(findPerfectClear(rulesets::modern, fieldOf(rows), supply).value(), boardFrom(rows), supply)
                .value()
                .rows;
        };
        QVERIFY(rowsCleared() > 1);
        QVERIFY(!findPerfectClear(rulesets::modern, fieldOf(rows), supply, rowsCleared() - 2));
        supply.held = PieceType::I;
        QCOMPARE(rowsCleared(), 1);
    }

    void findsNoneOnceStopped()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!findPerfectClear(rulesets::modern, {}, supplyOf("OOOOO"), 2, source.get_token()));
        QVERIFY(!findPerfectClear(rulesets::modern, {}, supplyOf("OOOOO"), source.get_token()));
    }

    void givesUpWhenItsPositionsAreSpent()
    {
        QVERIFY(!findPerfectClear(rulesets::modern, {}, supplyOf("OOOOO"), 2, {}, 3));
        QVERIFY(findPerfectClear(rulesets::modern, {}, supplyOf("OOOOO"), 2, {}, 1'000));
    }

    void stopsInTheMiddle()
    {
        // One L upsets the balance of odd and even columns. The search does not see that, and would go on and on.
        std::optional<Solution> line = Solution();
        std::jthread thread([&line](const std::stop_token& stop) {
            line = findPerfectClear(rulesets::modern, {}, supplyOf("IOSZIOSZIOSZIOSZIOSL"), mostRows, stop);
        });
        std::this_thread::sleep_for(Millis(20));
        thread.request_stop();
        thread.join();
        QVERIFY(!line);
    }
};

FANGKUAI_TEST(PerfectClearTest, QCoreApplication)
#include "PerfectClearTest.moc"
