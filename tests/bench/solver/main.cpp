// Times the solver and a plain search on the same questions, and fails if their answers differ.
#include "PlainSolver.h"
#include "ai/solver/Asking.h"
#include "ai/solver/Carving.h"
#include "ai/solver/PerfectClear.h"
#include "ai/solver/SolutionList.h"
#include "cli/LineInput.h"
#include "cli/PcQuestion.h"
#include "game/core/Notation.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <thread>

using namespace fangkuai;
using namespace fangkuai::test;
using cli::PcQuestion;
using solver::Supply;

namespace {

using FineMillis = std::chrono::duration<double, std::milli>;

struct Run {
    std::vector<int> answers{};
    FineMillis total{};
    FineMillis worst{};
};

template <class Question, class Answerer>
Run timed(const std::vector<Question>& questions, Answerer answer)
{
    Run run;
    for (const Question& question : questions) {
        const std::clock_t start = std::clock();
        run.answers.push_back(answer(question));
        const FineMillis time(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        run.total += time;
        run.worst = std::max(run.worst, time);
    }
    return run;
}

/// Returns whether the two agree.
bool report(const char* title, const Run& ours, const Run& plain)
{
    const auto count = static_cast<double>(ours.answers.size());
    std::printf("%-28s %5.0f %9.0f %9.3f %9.1f %9.0f %7.1fx\n", title, count, ours.total.count(),
                ours.total.count() / count, ours.worst.count(), plain.total.count(), plain.total / ours.total);
    std::fflush(stdout);
    if (ours.answers != plain.answers)
        std::fputs("bench-solver: the answers differ\n", stderr);
    return ours.answers == plain.answers;
}

bool compareCounts(const char* title, const std::vector<PcQuestion>& questions)
{
    const Run ours = timed(questions, [](const PcQuestion& question) {
        return countSolved({rulesets::modern, question.field, question.rows, question.pattern});
    });
    const Run listed = timed(questions, [](const PcQuestion& asked) {
        const solver::Question question(rulesets::modern, asked.field, asked.rows, asked.pattern);
        const auto list = solver::SolutionList::find(question);
        return list ? question.queues().queuesIn(list->solvedStarts()) : countSolved(question);
    });
    const Run plain = timed(questions, [](const PcQuestion& question) {
        PlainSolver search;
        int solved = 0;
        const solver::QueueTree queues(question.pattern, 0);
        queues.forEachQueue(queues.all(), [&](const solver::QueueTree::Queue& queue) {
            solved += search.isSolvable(question.field, {queue}, question.rows) ? 1 : 0;
            return true;
        });
        return solved;
    });
    return report(title, ours, plain) && report("  with all their solutions", listed, plain);
}

/// No plain search could answer these.
void timeLargeCounts()
{
    struct Job {
        std::vector<std::string> board;
        int rows = 0;
        const char* pattern = "";
    };
    const std::vector<std::string> wall{"XXXX......", "XXXX......", "XXX.......",
                                        "XXX.......", "XXX.......", "XXX......."};
    for (const Job& job :
         {Job{{}, 4, "S,Z,O,L,*p7"}, Job{wall, 6, "S,Z,O,L,*p7"}, Job{{}, 4, "*p7,*p4"}, Job{{}, 4, "*p4,*p7"}}) {
        const Run run = timed(std::vector{job}, [](const Job& each) {
            const Field field(boardOf(each.board).value());
            return countSolved({rulesets::modern, field, each.rows, patternOf(each.pattern)},
                               std::thread::hardware_concurrency());
        });
        std::printf("%-12s on %d rows %13d solved %9.0f\n", job.pattern, job.rows, run.answers.front(),
                    run.total.count());
    }
}

struct Position {
    Field field;
    Supply supply;
    int rows = 0;
};

bool compareLines(const char* title, const std::vector<Position>& positions)
{
    const Run ours = timed(positions, [](const Position& at) {
        return solver::findPerfectClear(rulesets::modern, at.field, at.supply, at.rows) ? 1 : 0;
    });
    const Run plain = timed(
        positions, [](const Position& at) { return PlainSolver().isSolvable(at.field, at.supply, at.rows) ? 1 : 0; });
    return report(title, ours, plain);
}

std::vector<PcQuestion> carvedQuestions(Random random)
{
    const solver::Pattern oneBag = patternOf("*p7");
    std::vector<PcQuestion> questions;
    for (int index = 0; index < 60; ++index) {
        const Carving carving = carve(random, 5 + index % 3);
        questions.push_back({Field(carving.board), carving.rows, oneBag});
    }
    return questions;
}

std::vector<Position> emptyBoards(Random random)
{
    std::vector<Position> positions(200);
    std::ranges::generate(positions, [&] { return Position{{}, {dealBags(random, 11)}, 4}; });
    return positions;
}

std::vector<Position> smallPositions(Random random)
{
    std::vector<Position> positions;
    for (int index = 0; index < 1000; ++index) {
        const int pieces = 3 + index % 5;
        const Carving carving = carve(random, pieces);
        positions.push_back({Field(carving.board), {dealBags(random, pieces + 1)}, carving.rows});
    }
    return positions;
}

OrFailure<std::vector<PcQuestion>> questionsIn(const QString& path)
{
    std::vector<PcQuestion> questions;
    std::optional<Failure> badLine;
    const auto unreadable = cli::LineInput(path).forEachLine([&](const QByteArray& line, qint64 number) {
        const auto question = PcQuestion::fromJson(line);
        if (const auto* failure = std::get_if<Failure>(&question))
            badLine = {QString("line %1: %2").arg(number).arg(failure->message)};
        else
            questions.push_back(std::get<PcQuestion>(question));
        return !badLine;
    });
    if (const auto& failure = unreadable ? unreadable : badLine)
        return *failure;
    if (questions.empty())
        return Failure{path + " has no cases"};
    return questions;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc > 2) {
        std::fputs("usage: bench-solver [FILE]\n", stderr);
        return 2;
    }
    const auto read = argc == 2 ? questionsIn(QString::fromLocal8Bit(argv[1])) : carvedQuestions(Random(1));
    if (const auto* failure = std::get_if<Failure>(&read)) {
        std::fprintf(stderr, "bench-solver: %s\n", qPrintable(failure->message));
        return 1;
    }

    std::puts("milliseconds of CPU          cases     total      mean     worst     plain    ratio");
    const bool agree = compareCounts(argc == 2 ? "counts of the file" : "counts of *p7", *std::get_if<0>(&read))
        && compareLines("a line of 3 to 7 pieces", smallPositions(Random(2)))
        && compareLines("a line from an empty board", emptyBoards(Random(3)));
    if (argc == 1)
        timeLargeCounts();
    return agree ? 0 : 1;
}
