#include "ai/solver/Asking.h"
#include "ai/solver/Carving.h"
#include "ai/solver/PerfectClear.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::solver;
using namespace fangkuai::test;

namespace {

Question questionOf(const Rows& board, int rows, std::string_view pattern)
{
    return {rulesets::modern, Field(boardFrom(board)), rows, patternOf(pattern)};
}

Rows solvedOneByOne(const Field& field, int rows, const Question& question)
{
    Rows queues = queuesIn(question.queues(), question.queues().all());
    std::erase_if(queues, [&](const std::string& queue) {
        return !findPerfectClear(question.rules(), field, {piecesOf(queue).value()}, rows);
    });
    return queues;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void solvesAsEachQueueAloneDoes()
    {
        // These queues are longer than some boards need, just long enough for others, or too short.
        const Pattern pattern = patternOf("[TI],*p3,[LJ];T[^T]p3;*p2");
        int inAll = 0;
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const Carving carving = carve(random, 1 + seed % 5);
            const Field field(carving.board);
            const Question question(seed % 3 == 0 ? rulesets::league : rulesets::modern, field, carving.rows, pattern);
            const Rows solved = solvedOneByOne(field, carving.rows, question);
            const QueueSet starts = findSolvedStarts(question, 1).value();
            QCOMPARE(queuesIn(question.queues(), starts), solved);
            QCOMPARE(question.queues().queuesIn(starts), std::ssize(solved));
            inAll += static_cast<int>(solved.size());
        }
        QCOMPARE_GT(inAll, 1000);
    }

    void roundsAndThreadsChangeNoAnswer()
    {
        const Rows board = repeated("XXXXXX....", 8);
        const Question question = questionOf(board, 8, "[TZL]p2,[SO],S,O,[ZT],[SZO]p3");
        const Rows solved = solvedOneByOne(Field(boardFrom(board)), 8, question);
        QVERIFY(!solved.empty() && std::ssize(solved) < question.queues().queueCount());
        for (const unsigned threads : {1U, 3U}) {
            std::vector<int> progress;
            const auto starts = findSolvedStarts(question, threads, {}, [&](int done) { progress.push_back(done); });
            QCOMPARE(queuesIn(question.queues(), starts.value()), solved);
            QVERIFY(progress.size() > 1 && std::ranges::is_sorted(progress));
            QCOMPARE(progress.back(), 100);
        }
    }

    void countsNoneWhereThereCanBeNone()
    {
        QCOMPARE(countSolved(questionOf({}, 2, "O,O,O,O,O")), 1);
        QCOMPARE(countSolved(questionOf({}, 2, "O,O,O,O")), 0);
        QCOMPARE(countSolved(questionOf({}, 3, "*p7,*")), 0);
    }

    void fullRowsClearAtOnceAndCountAmongTheRows()
    {
        const auto count = [](const Rows& rows, int lines) { return countSolved(questionOf(rows, lines, "*p2")); };
        const Rows sandwich{"XXXXXXXXXX", "XXXXXX....", "XXXXXXXXXX"};
        QCOMPARE(count(sandwich, 3), 12);
        QCOMPARE(count(sandwich, 2), 0);
        QCOMPARE(count(sandwich, 1), 0);
        QCOMPARE(count(repeated("XXXXXXXXXX", 2), 2), 42);
        QCOMPARE(count(repeated("XXXXXXXXXX", 2), 1), 0);
    }

    void givesUpRatherThanGuess()
    {
        const Question question = questionOf(repeated("XXXXX.....", 4), 4, "*p3,T,I");
        const QueueSet solved = findSolvedStarts(question, 1).value();
        QVERIFY(!findSolvedStartsWithin(question, 100));
        for (int positions = 1; positions < 1'000'000; positions *= 2)
            QVERIFY(findSolvedStartsWithin(question, positions).value_or(solved) == solved);
        QVERIFY(findSolvedStartsWithin(question, 1'000'000) == solved);

        std::stop_source stop;
        QVERIFY(!findSolvedStarts(question, 1, stop.get_token(), [&](int /*percent*/) { stop.request_stop(); }));
    }
};

FANGKUAI_TEST(OddsTest, QCoreApplication)
#include "OddsTest.moc"
