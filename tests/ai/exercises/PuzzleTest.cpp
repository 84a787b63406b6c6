#include "ai/exercises/Puzzle.h"
#include "ai/exercises/Technique.h"
#include "ai/moves/ModernPlacements.h"
#include "support/Suite.h"

#include "PuzzleOdds.h"
#include "ai/exercises/Attempt.h"
#include "ai/exercises/Prover.h"
#include "game/core/Notation.h"

#include <QTest>

#include <set>

using namespace fangkuai;
using namespace fangkuai::exercises;

namespace {

Game gameOf(const Exercise& puzzle)
{
    return {modernRules(), {.board = puzzle.start.board, .queue = unturned(puzzle.start.queue), .queueEnds = true}};
}

void judge(Game& game, Attempt& attempt)
{
    for (const Event& event : game.takeEvents()) {
        if (event.kind == Event::Kind::Locked)
            attempt.note(event.lock);
    }
}

QString pictureOf(const Exercise& puzzle)
{
    std::string picture;
    for (const std::string& row : rowsOf(puzzle.start.board))
        picture += row + ' ';
    return QString::fromStdString(picture + lettersOf(puzzle.start.queue));
}

void checkSolution(const Exercise& puzzle)
{
    Game game = gameOf(puzzle);
    Attempt attempt(puzzle);
    for (const Placement& placement : puzzle.solution) {
        QVERIFY(!attempt.isOver());
        QVERIFY(playByTaps(game, placement));
        judge(game, attempt);
    }
    QVERIFY(attempt.isSolved());
    // Nothing came out of the hold after the queue had ended.
    const bool isInOrder = std::ranges::equal(puzzle.start.queue, puzzle.solution, {}, {},
                                              [](const Placement& placement) { return placement.piece.type; });
    QVERIFY(isInOrder || puzzle.start.queue.size() > puzzle.solution.size());

    if (const auto* spin = std::get_if<tasks::Feat>(&puzzle.tasks.front()))
        QCOMPARE(game.tally().lines, spin->rows);
    if (std::holds_alternative<tasks::Dig>(puzzle.tasks.front()))
        QCOMPARE(game.tally().lines, puzzle.start.board.garbageRows());
}

bool isSolvedByDropping(const Exercise& puzzle)
{
    Game game = gameOf(puzzle);
    Attempt attempt(puzzle);
    for (std::size_t piece = 0; piece < puzzle.start.queue.size(); ++piece) {
        game.press(Action::Drop);
        game.release(Action::Drop);
        judge(game, attempt);
    }
    return attempt.isSolved();
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void someoneWhoKnowsNoTucksIsShownNone()
    {
        const auto tucks = [](const Exercise& puzzle) {
            Field field(puzzle.start.board);
            return std::ranges::any_of(puzzle.solution, [&field](const Placement& placement) {
                const bool drops = isPlainDrop(field, placement);
                field.lock(modernRules(), placement.piece);
                return !drops;
            });
        };
        int madeAgain = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const PuzzleId id{PuzzleKind::Dig, 2, seed};
            QVERIFY(!tucks(makePuzzleFor(id, {})));
            QVERIFY(makePuzzleFor(id, {Technique::Tuck}) == makePuzzle(id));
            madeAgain += tucks(makePuzzle(id)) ? 1 : 0;
        }
        QCOMPARE_GT(madeAgain, 0);
    }

    void isSound_data()
    {
        QTest::addColumn<PuzzleKind>("kind");
        QTest::addColumn<int>("level");
        for (const PuzzleKind kind : allPuzzleKinds) {
            for (int level = puzzleLevels.least; level <= puzzleLevels.most; ++level)
                QTest::addRow("%s %d", std::string(nameOf(kind)).c_str(), level) << kind << level;
        }
    }

    void isSound()
    {
        QFETCH(const PuzzleKind, kind);
        QFETCH(const int, level);
        const std::array<std::uint64_t, 5> seeds{0, 1, 2, 1ULL << 32, ~0ULL};
        std::set<QString> pictures;
        for (const std::uint64_t seed : seeds) {
            const Exercise puzzle = makePuzzle({kind, level, seed});
            const Board& board = puzzle.start.board;
            pictures.insert(pictureOf(puzzle));
            QVERIFY(puzzle.start.queue.size() <= 7 && !puzzle.start.heldPiece);
            QVERIFY(board.stackHeight() > 0 && board.filledRows() == board.stackHeight() && board.fullRows().none());
            checkSolution(puzzle);
            QVERIFY(!isSolvedByDropping(puzzle));

            const Proof proof = prove(puzzle.tasks, TaskProgress::of(board), {puzzle.start.queue});
            QCOMPARE(proof.kind, Proof::Kind::Solvable);
            QVERIFY(proof.solution.size() >= puzzle.solution.size());
            if (kind == PuzzleKind::TSpin)
                QCOMPARE(prove(puzzle.tasks, TaskProgress::of(board), {{PieceType::T}}).kind, Proof::Kind::Unsolvable);
        }
        QCOMPARE(pictures.size(), seeds.size());
    }

    void eachLevelIsHarderThanTheLast()
    {
        constexpr int seeds = 2;
        for (const PuzzleKind kind : allPuzzleKinds) {
            double last = 0;
            for (int level = puzzleLevels.least; level <= puzzleLevels.most; ++level) {
                double tosses = 0;
                for (std::uint64_t seed = 0; seed < seeds; ++seed)
                    tosses += test::PuzzleOdds::tossesOf(makePuzzle({kind, level, seed})) / seeds;
                QVERIFY2(tosses > last + 1,
                         qPrintable(QString("level %1: %2 after %3").arg(level).arg(tosses).arg(last)));
                last = tosses;
            }
        }
    }

    void theOddsOfALoneMoveAreOneInAllMoves()
    {
        const Exercise square{
            .start = {boardOf(std::array<std::string, 2>{"..XXXXXXXX", "..XXXXXXXX"}).value(), {PieceType::O}},
            .tasks = {tasks::PerfectClear()}};
        QCOMPARE(test::PuzzleOdds::tossesOf(square), std::log2(9));
    }

    // Today's puzzles are the same for everyone only while these are.
    void aSeedGivesTheSameEverywhere()
    {
        QCOMPARE(pictureOf(makePuzzle({PuzzleKind::PerfectClear, 1, 2027})), "....ITTTLL ...IISTOOL ZZ.IISSOOL JO");
        QCOMPARE(pictureOf(makePuzzle({PuzzleKind::PerfectClear, 4, 2027})), "......LZZ. ..SSLLLJZZ .SSIIIIJJJ TOJSTZ");
        QCOMPARE(pictureOf(makePuzzle({PuzzleKind::TSpin, 1, 2027})),
                 "........S. J.ZZ...TSS JJJZZ.TTTS XXXXX.XXXX XXXXX.XXXX XXXXX.XXXX LT");
        QCOMPARE(pictureOf(makePuzzle({PuzzleKind::TSpin, 4, 2027})), ".......Z.. ..L.OOZZT. LLL.OOZTTT JSZIT");
        QCOMPARE(pictureOf(makePuzzle({PuzzleKind::Dig, 1, 2027})),
                 "..S....... J.SS..Z... JJJS.ZZ... XXXX.XXXXX XXXXXXX.XX IT");
        QCOMPARE(pictureOf(makePuzzle({PuzzleKind::Dig, 4, 2027})),
                 "......L... ......L... ......LL.. XX.XXXXXXX X.XXXXXXXX XXXXXXXX.X XXXX.XXXXX XXXXX.XXXX SZJIOI");
    }
};

FANGKUAI_TEST(PuzzleTest, QCoreApplication)
#include "PuzzleTest.moc"
