#include "ai/solver/SolutionList.h"
#include "ai/moves/ModernPlacements.h"
#include "ai/solver/Asking.h"
#include "ai/solver/Carving.h"
#include "ai/solver/EveryLine.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::solver;
using namespace fangkuai::test;

namespace {

SolutionList listOf(const Question& question)
{
    return SolutionList::find(question).value();
}

PieceSetting settingOf(const Question& question, const Tiling& tiling)
{
    PieceSetting setting;
    for (const Tile& tile : tiling) {
        Cells cells = question.onField(tile.cells);
        std::ranges::sort(cells);
        setting.emplace(tile.type, cells);
    }
    return setting;
}

std::size_t queuesInAny(const std::vector<const Served*>& solutions, const Served* leftOut = nullptr)
{
    std::set<std::string> queues;
    for (const Served* solution : solutions) {
        if (solution != leftOut)
            queues.insert(solution->queues.begin(), solution->queues.end());
    }
    return queues.size();
}

} // namespace

class SolutionListTest : public QObject {
    Q_OBJECT

private slots:
    void hasWhatPlayingEveryLineFinds()
    {
        const Pattern pattern = patternOf("[TI],*p3,[SJ];[^T]p3;*");
        // A carved board is ragged and has few solutions, so some open ones go with those.
        std::vector<Carving> carvings{{boardFrom(repeated("XXXXXXX...", 4)), 4},
                                      {boardFrom(repeated("XXX....XXX", 3)), 3},
                                      {boardFrom(repeated("XX..XXXXXX", 6)), 6},
                                      {boardFrom({"XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"}), 4}};
        Random random(1);
        for (int index = 0; index < 24; ++index)
            carvings.push_back(carve(random, 1 + index % 4));

        std::size_t inAll = 0;
        for (const Carving& carving : carvings) {
            const Question question(rulesets::modern, Field(carving.board), carving.rows, pattern);
            const QueueTree& queues = question.queues();
            const auto played = playEveryLine(Field(carving.board), carving.rows, queuesIn(queues, queues.all()));
            const SolutionList list = listOf(question);
            QCOMPARE(list.entries().size(), played.size());
            QVERIFY(std::ranges::is_sorted(list.entries(), std::greater(), &SolutionList::Entry::queues));
            QVERIFY(list.solvedStarts() == findSolvedStarts(question, 1));

            std::vector<const Served*> cover;
            for (const SolutionList::Entry& entry : list.entries()) {
                const auto served = played.find(settingOf(question, entry.tiling));
                QVERIFY(served != played.end());
                QCOMPARE(entry.queues, std::ssize(served->second.queues));
                const std::string saved = lettersOf(entry.saved);
                QVERIFY(std::set(saved.begin(), saved.end()) == served->second.saved);
                if (entry.isInCover)
                    cover.push_back(&served->second);
            }
            QCOMPARE(queuesInAny(cover), queues.queuesIn(list.solvedStarts()));
            for (const Served* each : cover)
                QCOMPARE_LT(queuesInAny(cover, each), queuesInAny(cover));
            inAll += played.size();
        }
        QCOMPARE_GT(inAll, 100U);
    }

    void aSingleQueueWithARepeatedPieceHasWhatPlayingEveryLineFinds()
    {
        const Field field(boardFrom({"XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"}));
        const QueueTree tree(patternOf("I,[IOST]!;S,[SJLT]!"), 0);
        const Rows queues = queuesIn(tree, tree.all());
        const auto played = playEveryLine(field, 4, queues);
        QVERIFY(!played.empty());
        for (const std::string& queue : queues) {
            const auto serves = [&](const auto& solution) { return solution.second.queues.contains(queue); };
            QCOMPARE(std::ssize(listOf({rulesets::modern, field, 4, patternOf(queue)}).entries()),
                     std::ranges::count_if(played, serves));
        }
    }

    void eachExampleClearsTheBoardWithItsQueue()
    {
        const Field start(boardFrom({"XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"}));
        const Question question(rulesets::modern, start, 4, patternOf("I,*p4"));
        const SolutionList list = listOf(question);
        QCOMPARE(question.queues().queuesIn(list.solvedStarts()), 711);
        for (const SolutionList::Entry& entry : list.entries()) {
            const PlayedTiling example = findExample(question, entry.tiling).value();
            Field field = start;
            std::optional supply = Supply{example.queue};
            for (const Placement& placement : example.line) {
                QVERIFY(hasRoute(field, placement));
                field.lock(modernRules(), placement.piece);
                supply = supply->after(placement.piece.type);
                QVERIFY(supply);
            }
            QCOMPARE(field.stackHeight(), 0);
        }
    }

    /// Of all first eleven pieces of a game, these have the most tilings.
    void anEmptyBoardWithTheFirstPiecesOfAGameIsWithinTheLimit()
    {
        const Question question(rulesets::modern, {}, 4, patternOf("TIJLOSZTIJL"));
        std::stop_source source;
        bool hasBegun = false;
        SolutionList::find(question, source.get_token(), [&](int /*percent*/) { hasBegun |= source.request_stop(); });
        QVERIFY(hasBegun);
    }

    void aBoardOfFullRowsHasOneSolutionOfNoPieces()
    {
        const Question question(rulesets::modern, Field(boardFrom({"XXXXXXXXXX"})), 1, patternOf("*p2"));
        const SolutionList list = listOf(question);
        QCOMPARE(list.entries().size(), 1U);
        QCOMPARE(list.entries().front().queues, 42);
        QVERIFY(list.entries().front().tiling.empty());
    }
};

FANGKUAI_TEST(SolutionListTest, QCoreApplication)
#include "SolutionListTest.moc"
