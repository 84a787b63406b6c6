#include "ai/exercises/Prover.h"
#include "ai/bot/PlainSearch.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include "ai/exercises/Puzzle.h"
#include "ai/moves/ModernPlacements.h"
#include "game/core/Notation.h"

#include <QTest>

#include <map>
#include <set>

using namespace fangkuai;
using namespace fangkuai::exercises;

namespace {

using enum Proof::Kind;
using Tasks = std::vector<Task>;

solver::Supply dealt(std::string_view letters)
{
    return {piecesOf(letters).value()};
}

/// Searches with no bound, no memory and no solver.
bool plainSearch(const Tasks& tasks, const TaskProgress& progress, const solver::Supply& supply)
{
    if (progress.fault || progress.hasDone(tasks))
        return !progress.fault;
    return std::ranges::any_of(allPieceTypes, [&](PieceType type) {
        const std::optional rest = supply.after(type);
        return rest
            && std::ranges::any_of(
                   placementsOf(progress.field, type, MoveSet::QuarterTurns),
                   [&](const Placement& move) { return plainSearch(tasks, progress.after(tasks, move), *rest); });
    });
}

Proof::Kind plainVerdict(const Tasks& tasks, const TaskProgress& progress, const solver::Supply& supply)
{
    return plainSearch(tasks, progress, supply) ? Solvable : Unsolvable;
}

bool playsThrough(const Tasks& tasks, const Board& board, const solver::Supply& supply, const Solution& line)
{
    Game game(modernRules(),
              {.board = board, .queue = unturned(supply.queue), .queueEnds = true, .heldPiece = supply.held});
    TaskProgress progress = TaskProgress::of(board);
    for (const Placement& placement : line) {
        if (!playByTaps(game, placement))
            return false;
        progress = progress.after(tasks, placement);
    }
    return progress.hasDone(tasks) && progress.field == Field(game.board());
}

/// Returns rows with a ragged gap that wanders, full of overhangs.
Board cave(Random& random)
{
    Board board;
    int left = random.below(7);
    const int greyRows = 1 + random.below(2);
    for (int y = 0, height = 2 + random.below(4); y < height; ++y) {
        left = std::clamp(left + random.below(3) - 1, 0, 6);
        const int right = left + random.below(4);
        for (int x = 0; x < Board::width; ++x) {
            if (x < left || x > right)
                board.set({x, y}, y < greyRows ? Cell::Garbage : Cell::L);
        }
    }
    return board;
}

std::set<std::pair<Cells, Spin>> placesOf(const std::vector<Placement>& placements)
{
    std::set<std::pair<Cells, Spin>> places;
    for (const Placement& placement : placements)
        places.emplace(modernRules().cells(placement.piece), placement.spin);
    return places;
}

} // namespace

class ProverTest : public QObject {
    Q_OBJECT

private slots:
    void placementsAreThoseOfTheKeys()
    {
        Random random(1);
        for (int time = 0; time < 150; ++time) {
            const Board board = cave(random);
            const PieceType type = time % 2 == 0 ? PieceType::T : allPieceTypes[random.below(7)];
            QVERIFY(placesOf(placementsOf(Field(board), type, MoveSet::QuarterTurns))
                    == placesOf(test::plainPlacements(modernRules(), board, modernRules().spawned(type))));
        }
    }

    void agreesWithAPlainSearch_data()
    {
        using namespace tasks;
        QTest::addColumn<Tasks>("tasks");
        QTest::newRow("lines") << Tasks{ClearLines{3}};
        QTest::newRow("dig") << Tasks{Dig()};
        QTest::newRow("perfect clear") << Tasks{PerfectClear()};
        QTest::newRow("triple") << Tasks{Feat{3}};
        QTest::newRow("spin without a row") << Tasks{Feat{0, Spin::Full}};
        QTest::newRow("mini") << Tasks{Feat{1, Spin::Mini}};
        QTest::newRow("spin single") << Tasks{Feat{1, Spin::Full}};
        QTest::newRow("spin double") << Tasks{Feat{2, Spin::Full}};
        QTest::newRow("combo") << Tasks{Combo{3}};
        QTest::newRow("back-to-back") << Tasks{BackToBack()};
        QTest::newRow("stack") << Tasks{Stack{2, 4}};
        QTest::newRow("spin, then dig") << Tasks{Feat{1, Spin::Full}, Dig()};
        QTest::newRow("line, then perfect clear") << Tasks{ClearLines{1}, PerfectClear()};
    }

    void agreesWithAPlainSearch()
    {
        QFETCH(const Tasks, tasks);
        Random random(2);
        std::map<Proof::Kind, int> verdicts;
        // A rare goal takes more boards to be seen reached.
        for (int time = 0; time < 60 * scale() || verdicts[Solvable] < 2; ++time) {
            const Board board = cave(random);
            solver::Supply supply{{PieceType::T}};
            supply.queue.insert(supply.queue.begin() + random.below(2), allPieceTypes[random.below(7)]);
            if (time % 6 == 0 || std::holds_alternative<tasks::Combo>(tasks.front()))
                supply.held = allPieceTypes[random.below(7)];
            const Proof proof = prove(tasks, TaskProgress::of(board), supply);
            QCOMPARE(proof.kind, plainVerdict(tasks, TaskProgress::of(board), supply));
            QVERIFY(proof.kind != Solvable || playsThrough(tasks, board, supply, proof.solution));
            ++verdicts[proof.kind];
            QVERIFY(time < 100'000);
        }
        QVERIFY(verdicts[Unsolvable] > 0);
    }

    void agreesWithAPlainSearchNearTheEndOfPuzzles()
    {
        std::map<Proof::Kind, int> verdicts;
        for (int time = 0; time < 9 * scale(); ++time) {
            const Exercise puzzle = makePuzzle({allPuzzleKinds[time % 3], time % 9 < 3 ? 4 : 5, unsigned(time)});
            TaskProgress progress = TaskProgress::of(puzzle.start.board);
            solver::Supply supply{puzzle.start.queue};
            auto right = puzzle.solution.begin();
            for (; supply.size() > 3; ++right) {
                progress = progress.after(puzzle.tasks, *right);
                supply = supply.after(right->piece.type).value();
            }
            supply = supply.after(right->piece.type).value();
            for (const Placement& move : placementsOf(progress.field, right->piece.type, MoveSet::QuarterTurns)) {
                const TaskProgress after = progress.after(puzzle.tasks, move);
                const Proof::Kind verdict = prove(puzzle.tasks, after, supply).kind;
                QCOMPARE(verdict, plainVerdict(puzzle.tasks, after, supply));
                ++verdicts[verdict];
            }
        }
        QVERIFY(verdicts[Solvable] >= 9 && verdicts[Unsolvable] > 0);
    }

    void aLineIsShortAndPlain()
    {
        const Tasks oneLine{tasks::ClearLines{1}};
        const Proof shortest = prove(oneLine, TaskProgress::of(test::boardFrom({"X....XXXXX"})), dealt("OIJLT"));
        QCOMPARE(shortest.solution.size(), 1U);
        QCOMPARE(shortest.solution.front().piece.type, PieceType::I);

        const Board either = test::boardFrom({"XXXX....XX", "XXX..XXXXX"});
        const Proof turnedIn = prove(oneLine, TaskProgress::of(either), dealt("S"));
        QCOMPARE(turnedIn.kind, Solvable);
        QVERIFY(!isPlainDrop(Field(either), turnedIn.solution.front()));
        const Proof plain = prove(oneLine, TaskProgress::of(either), dealt("SI"));
        QCOMPARE(plain.solution.size(), 1U);
        QVERIFY(isPlainDrop(Field(either), plain.solution.front()));
    }

    void aHoldThatIsSpentIsNotUsed()
    {
        const Tasks quad{tasks::Feat()};
        const TaskProgress well = TaskProgress::of(test::boardFrom(std::vector<std::string>(4, "XXXXXXXXX.")));
        QCOMPARE(prove(quad, well, {{PieceType::O}, PieceType::I, false}).solution.size(), 2U);
        QCOMPARE(prove(quad, well, {{PieceType::O}, PieceType::I, true}).solution.size(), 1U);
    }

    void outlinesAreFilledInAnOrderThatStands()
    {
        const auto outline = [](PieceType type, Point at) {
            const Cells cells = modernRules().orientation(type, 0).offsets;
            tasks::Build::Outline placed{type, cells};
            for (Point& cell : placed.cells)
                cell = cell - Point{cells.front().x, lowestRow(cells)} + at;
            return placed;
        };
        const Tasks tower{tasks::Build{
            {outline(PieceType::I, {0, 0}), outline(PieceType::O, {0, 1}), outline(PieceType::T, {0, 3})}}};
        const Proof proof = prove(tower, {}, dealt("OIT"));
        QVERIFY(playsThrough(tower, {}, dealt("OIT"), proof.solution));
        QCOMPARE(prove(tower, {}, dealt("TOI")).kind, Unsolvable);
    }

    void itDoesNotGuessWhenItMustStop()
    {
        const Tasks spin{tasks::Feat{2, Spin::Full}};
        QCOMPARE(prove(spin, {}, dealt("LIOSZJT")).kind, Solvable);
        QCOMPARE(prove(spin, {}, dealt("LIOSZJT"), 10).kind, Unknown);
        std::stop_source source;
        source.request_stop();
        QCOMPARE(prove(spin, {}, dealt("LIOSZJT"), proofNodes, source.get_token()).kind, Unknown);
    }

    void whatIsOverNeedsNoSearch()
    {
        const Tasks dig{tasks::Dig()};
        QCOMPARE(prove(dig, {.task = 1}, {}).kind, Solvable);
        QCOMPARE(prove(dig, {.fault = Fault::Hole}, dealt("I")).kind, Unsolvable);
    }

private:
    /// FANGKUAI_PROVER_SCALE makes the comparison with the plain search run that many times as long.
    static int scale() { return std::max(qEnvironmentVariableIntValue("FANGKUAI_PROVER_SCALE"), 1); }
};

FANGKUAI_TEST(ProverTest, QCoreApplication)
#include "ProverTest.moc"
