// What puzzles cost to make and to judge, how hard each level is, and which tactics they rest on. Then the same for the
// deals of opener drills.
#include "ai/exercises/DrillDealer.h"
#include "ai/exercises/Prover.h"
#include "ai/exercises/PuzzleOdds.h"
#include "ai/exercises/PuzzleTheme.h"
#include "data/content/OpenerBook.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <numeric>
#include <set>

using namespace fangkuai;
using namespace fangkuai::exercises;

namespace {

constexpr std::uint64_t puzzlesMade = 200;
constexpr std::uint64_t puzzlesStudied = 20;

struct Sample {
    std::vector<double> values;

    /// Notes the milliseconds of CPU that \a work takes.
    template <class Work>
    auto time(Work work)
    {
        const std::clock_t start = std::clock();
        auto result = work();
        values.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        return result;
    }

    [[nodiscard]] double mean() const { return std::reduce(values.begin(), values.end()) / double(values.size()); }
    [[nodiscard]] double most() const { return std::ranges::max(values); }
};

struct Figures {
    Sample making;
    Sample judging;
    Sample tosses;
    /// For each first move, 100 if a solution is left after it, and 0 if not.
    Sample rightFirst;
    std::set<std::pair<std::uint64_t, std::vector<PieceType>>> distinct;
    std::map<Tactic, int> ideas;
};

void judgeFirstMoves(const Exercise& puzzle, Figures& figures)
{
    const TaskProgress start = TaskProgress::of(puzzle.start.board);
    const SupplyMap supplies({puzzle.start.queue}, Holding::Allowed);
    for (const SupplyMap::Choice choice : supplies[0].choices) {
        for (const Placement& move : placementsOf(start.field, choice.type, MoveSet::QuarterTurns)) {
            const Proof proof = figures.judging.time(
                [&] { return prove(puzzle.tasks, start.after(puzzle.tasks, move), supplies[choice.next].supply); });
            figures.rightFirst.values.push_back(proof.kind == Proof::Kind::Solvable ? 100 : 0);
        }
    }
}

void report(PuzzleKind kind, int level)
{
    Figures figures;
    for (std::uint64_t seed = 0; seed < puzzlesMade; ++seed) {
        const Exercise puzzle = figures.making.time([&] { return makePuzzle({kind, level, seed}); });
        figures.distinct.emplace(Field(puzzle.start.board).hash(), puzzle.start.queue);
        ++figures.ideas[ideaOf(puzzle, puzzle.solution).tactic];
        if (seed < puzzlesStudied) {
            figures.tosses.values.push_back(test::PuzzleOdds::tossesOf(puzzle));
            judgeFirstMoves(puzzle, figures);
        }
    }
    std::printf("%-14s %5d %7.1f %11.1f%% %9zu %7.1f %7.1f %7.1f %7.1f ", std::string(nameOf(kind)).c_str(), level,
                figures.tosses.mean(), figures.rightFirst.mean(), figures.distinct.size(), figures.making.mean(),
                figures.making.most(), figures.judging.mean(), figures.judging.most());
    for (const auto& [tactic, count] : figures.ideas)
        std::printf(" %s %.1f%%", std::string(nameOf(tactic)).c_str(), 100.0 * count / puzzlesMade);
    std::puts("");
    std::fflush(stdout);
}

void report(const PuzzleTheme& theme, int level)
{
    Sample finding;
    for (std::uint64_t seed = 0; seed < puzzlesMade; ++seed)
        finding.time([&] { return makePuzzle(findPuzzle(theme, level, seed)); });
    std::printf("%-14s %5d %7.1f %7.1f\n", std::string(nameOf(theme.tactic)).c_str(), level, finding.mean(),
                finding.most());
    std::fflush(stdout);
}

/// Prints the share of deals whose outlined build has a tuck or a kick, in its first shape and in any.
void report(const Opener& opener)
{
    Sample dealing;
    Sample inFirstShape;
    Sample inAnyShape;
    for (std::uint64_t seed = 0; seed < puzzlesMade; ++seed) {
        const Exercise drill = dealing.time([&] { return dealDrill(opener, seed).value().exercise; });
        std::set<std::size_t> awkwardTasks;
        TaskProgress progress;
        for (const Placement& placement : drill.solution) {
            if (std::holds_alternative<tasks::Build>(drill.tasks[progress.task]) && placement.spin != Spin::Full
                && !isPlainDrop(progress.field, placement))
                awkwardTasks.insert(progress.task);
            progress = progress.after(drill.tasks, placement);
        }
        inFirstShape.values.push_back(awkwardTasks.contains(0) ? 100 : 0);
        inAnyShape.values.push_back(awkwardTasks.empty() ? 0 : 100);
    }
    std::printf("%-22s %10.1f%% %9.1f%% %7.1f %7.1f\n", opener.id.c_str(), inFirstShape.mean(), inAnyShape.mean(),
                dealing.mean(), dealing.most());
}

} // namespace

int main()
{
    std::printf("%d puzzles a level are made, and %d of them studied. Times are ms of CPU.\n", int{puzzlesMade},
                int{puzzlesStudied});
    std::puts("kind           level  tosses  right first  distinct    make   worst   judge   worst  ideas");
    for (const PuzzleKind kind : allPuzzleKinds) {
        for (int level = puzzleLevels.least; level <= puzzleLevels.most; ++level)
            report(kind, level);
    }
    std::puts("\ntheme          level    find   worst");
    for (const PuzzleTheme& theme : puzzleThemes) {
        for (int level = theme.levels.least; level <= theme.levels.most; ++level)
            report(theme, level);
    }
    std::puts("\nopener                 first shape  any shape    deal   worst");
    for (const content::OpenerPage& page : content::openerBook().pages)
        report(page.opener);
}
