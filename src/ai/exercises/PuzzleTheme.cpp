#include "ai/exercises/PuzzleTheme.h"

#include "ai/exercises/ProofSearch.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

/// Whether every solution of \a puzzle has the \a tactic that is the idea of its own.
bool demands(const Exercise& puzzle, Tactic tactic)
{
    // The task asks for a triple, and a puzzle's only T must be its last piece.
    if (tactic == Tactic::Triple || tactic == Tactic::SaveForLast)
        return true;
    const TaskProgress start = TaskProgress::of(puzzle.start.board);
    if (tactic == Tactic::Overhang)
        return !start.field.hasAnyHole();

    // Passing over a puzzle that is slow to prove is quicker than finishing its proof.
    constexpr int mostNodes = 200'000;
    const auto bars = [&](const TaskProgress& from, const Placement& move) {
        return isCaseOf(tactic, puzzle.tasks.front(), from, move);
    };
    const solver::Supply supply{puzzle.start.queue};
    return ProofSearch(puzzle.tasks, start, supply, {.nodes = mostNodes, .bars = bars}).run(supply.size()).kind
        == Proof::Kind::Unsolvable;
}

} // namespace

std::size_t PuzzleTheme::index() const
{
    return std::ranges::find(puzzleThemes, *this) - puzzleThemes.begin();
}

std::optional<PuzzleTheme> themeOf(Tactic tactic)
{
    const auto found = std::ranges::find(puzzleThemes, tactic, &PuzzleTheme::tactic);
    return found != puzzleThemes.end() ? std::optional(*found) : std::nullopt;
}

Idea ideaOf(const Exercise& puzzle, const Solution& solution)
{
    return ideaOf(puzzle.tasks, TaskProgress::of(puzzle.start.board), {puzzle.start.queue}, solution).value();
}

PuzzleId findPuzzle(const PuzzleTheme& theme, int level, std::uint64_t seed, const std::stop_token& stop)
{
    // Counting up from the seed would give neighbouring seeds the same puzzle.
    Random random(seed);
    PuzzleId id{theme.kind, std::clamp(level, theme.levels.least, theme.levels.most), seed};
    for (; !stop.stop_requested(); id.seed = random.below(shortSeeds)) {
        const Exercise puzzle = makePuzzle(id);
        if (ideaOf(puzzle, puzzle.solution).tactic == theme.tactic && demands(puzzle, theme.tactic))
            break;
    }
    return id;
}

} // namespace fangkuai::exercises
