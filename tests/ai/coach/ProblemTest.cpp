#include "Problems.h"
#include "ai/exercises/DrillDealer.h"
#include "ai/moves/InstantPlay.h"
#include "data/content/OpenerBook.h"
#include "game/core/Random.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::coach;
using namespace fangkuai::test;

namespace {

Problem turnOf(const Game& game)
{
    Problem problem{.kind = GameKind::Ultra, .board = game.board(), .heldPiece = game.heldPiece()};
    problem.queue.assign(game.previews().begin(), game.previews().end());
    problem.queue.insert(problem.queue.begin(), {game.piece()->type});
    problem.seen = static_cast<int>(problem.queue.size());
    return problem;
}

/// Returns a problem with cells strewn up to any height, as no game would leave them.
Problem wildProblem(Random& random, const GameInfo& game)
{
    const auto anyType = [&] { return allPieceTypes[random.below(allPieceTypes.size())]; };
    Problem problem{.kind = game.kind, .level = game.levels.least + random.below(2) * random.below(900)};
    const int density = 1 + random.below(9);
    for (int cell = random.below(30) * Board::width; cell-- > 0;) {
        const Point point{cell % Board::width, cell / Board::width};
        const bool isAtEntry = point.y >= 18 && point.x >= 3 && point.x <= 6;
        if (random.below(10) < density && !isAtEntry && point.x != point.y % Board::width)
            problem.board.set(point, Cell::Garbage);
    }
    for (int count = 1 + random.below(Problem::longestQueue); count > 0; --count)
        problem.queue.push_back({anyType()});
    problem.seen = std::min(static_cast<int>(problem.queue.size()), 1 + random.below(2));
    if (game.rules->allows(Action::Hold) && random.below(2) == 0)
        problem.heldPiece = anyType();
    return problem;
}

bool isOpening(std::string_view queue, const Rows& picture, GameKind kind = GameKind::Ultra)
{
    const Problem problem = problemFrom(kind, queue, stackIn(picture));
    return content::openerIndex().follows(problem, planCovering(problem, cellsMarked(picture, "b")));
}

} // namespace

class ProblemTest : public QObject {
    Q_OBJECT

private slots:
    void whatNoGameGivesIsInvalid()
    {
        using Edit = void (*)(Problem&);
        const std::vector<std::pair<GameKind, Edit>> edits{
            {GameKind::Ultra, [](Problem& p) { p.kind = static_cast<GameKind>(allGames().size()); }},
            {GameKind::Ultra, [](Problem& p) { p.level = 0; }},
            {GameKind::Ultra, [](Problem& p) { p.level = std::numeric_limits<int>::max(); }},
            {GameKind::Master, [](Problem& p) { p.level = 1000; }},
            {GameKind::Classic, [](Problem& p) { p.level = 2; }},
            {GameKind::Ultra, [](Problem& p) { p.queue.clear(); }},
            {GameKind::Ultra, [](Problem& p) { p.queue.resize(Problem::longestQueue + 1); }},
            {GameKind::Ultra, [](Problem& p) { p.queue[1].rotation = 1; }},
            {GameKind::Classic, [](Problem& p) { p.queue[0].rotation = 4; }},
            {GameKind::Ultra, [](Problem& p) { p.queue[2].type = static_cast<PieceType>(7); }},
            {GameKind::Ultra, [](Problem& p) { p.seen = 0; }},
            {GameKind::Ultra, [](Problem& p) { p.seen = 4; }},
            {GameKind::Console, [](Problem& p) { p.seen = 3; }},
            {GameKind::Console, [](Problem& p) { p.heldPiece = PieceType::I; }},
            {GameKind::Ultra, [](Problem& p) { p.board = boardFrom({"XXXXXXXXXX"}); }},
            {GameKind::Ultra, [](Problem& p) { p.board = boardFrom(repeated("X.........", 29)); }},
            {GameKind::Ultra, [](Problem& p) { p.board = boardFrom(repeated("....X.....", 22)); }},
            {GameKind::Ultra, [](Problem& p) { p.chain.clearsInARow = -1; }},
            {GameKind::Classic, [](Problem& p) { p.chain.difficultInARow = 1; }},
            {GameKind::Versus, [](Problem& p) { p.waitingGarbage = -1; }},
            {GameKind::Master, [](Problem& p) { p.waitingGarbage = 1; }},
        };
        for (std::size_t index = 0; index < edits.size(); ++index) {
            Problem problem = problemFrom(edits[index].first, "T I O");
            QVERIFY(problem.isValid());
            edits[index].second(problem);
            QVERIFY2(!problem.isValid(), qPrintable(QString::number(index)));
        }
    }

    void whateverIsValidCanBeJudged()
    {
        Random random(1);
        int advised = 0;
        constexpr int rounds = 5;
        for (int round = 0; round < rounds; ++round) {
            for (const GameInfo& game : allGames()) {
                const Problem problem = wildProblem(random, game);
                const std::optional<Advice> advice =
                    problem.isValid() ? advise(problem, Proficiency::Expert) : std::nullopt;
                if (!advice)
                    continue;
                ++advised;
                QVERIFY(judge(problem, advice->variation.front().plan, Proficiency::Expert, content::openerIndex())
                            .value()
                            .passes());
                QVERIFY(problem.mirrored().value_or(problem).isValid());
            }
        }
        QVERIFY(advised >= 20);
    }

    void theMirrorSwapsSidesAndPieces()
    {
        Problem problem = problemFrom(GameKind::Marathon, "S J T I", {"L.........", "LLXXX.XXZZ"});
        problem.heldPiece = PieceType::L;
        Problem image = problemFrom(GameKind::Marathon, "Z L T I", {".........J", "SSXX.XXXJJ"});
        image.heldPiece = PieceType::J;
        QVERIFY(problem.mirrored() == image);
        QVERIFY(image.mirrored() == problem);
    }

    void thereIsNoMirrorWhereTheSidesDiffer()
    {
        QVERIFY(!problemFrom(GameKind::Console, "T I").mirrored());
        QVERIFY(!problemFrom(GameKind::Master, "T I").mirrored());
        QVERIFY(!problemFrom(GameKind::Marathon, "T I", repeated("XXX.......", 17)).mirrored());
        QVERIFY(problemFrom(GameKind::Classic, "J1 I").mirrored());
    }

    void everyMoveOfEveryOpenerIsKnown()
    {
        int mirrored = 0;
        for (const content::OpenerPage& page : content::openerBook().pages) {
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const exercises::Drill drill = exercises::dealDrill(page.opener, seed).value();
                mirrored += drill.ways.front().isMirrored ? 1 : 0;
                std::size_t pieces = 0;
                for (const exercises::Task& task : drill.exercise.tasks) {
                    if (const auto* shape = std::get_if<exercises::tasks::Build>(&task))
                        pieces += shape->outlines.size();
                }
                Game game(modernRules(), {.queue = unturned(drill.exercise.start.queue)});
                for (const Placement& placement : std::span(drill.exercise.solution).first(pieces)) {
                    QVERIFY2(content::openerIndex().follows(turnOf(game), {placement}), page.opener.id.c_str());
                    QVERIFY(playByTaps(game, placement));
                }
            }
        }
        QVERIFY(mirrored > 0);
    }

    void otherMovesAreNoOpener()
    {
        QVERIFY(isOpening("I L O S Z J", {"...bbbb..."}));
        QVERIFY(!isOpening("I L O S Z J", repeated("....b.....", 4)));
        QVERIFY(!isOpening("I L O S Z J", {"X..bbbb..."}));
        QVERIFY(!isOpening("I I I I I I", {"...bbbb..."}));
        QVERIFY(!isOpening("I L", {"...bbbb..."}, GameKind::Console));
    }

    void anOpenerStaysOneWhenAnAttackLiftsIt()
    {
        const Problem problem = problemFrom(GameKind::Versus, "L O S Z J T", {"...IIII...", "XXXXXXXXX."});
        const Cells cells = cellsMarked({"b.........", "b.........", "bb........", ".........."}, "b");
        QVERIFY(content::openerIndex().follows(problem, planCovering(problem, cells)));
    }
};

FANGKUAI_TEST(ProblemTest, QCoreApplication)
#include "ProblemTest.moc"
