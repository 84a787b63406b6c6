#include "ai/exercises/Puzzle.h"

#include "ai/exercises/ProofSearch.h"
#include "ai/exercises/PuzzleDrafts.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

Recipe recipeFor(PuzzleKind kind, int level, Random& random)
{
    using enum Holding;
    if (kind != PuzzleKind::TSpin)
        return {level + 1, level >= 3 ? Allowed : Barred};
    // A spare piece or a loose fit lets in so many other slots that a longer puzzle would be no harder.
    const int few = 1 + random.below(2);
    const std::array<Recipe, puzzleLevels.most> spins{
        {{2, Barred, few, 4}, {3, Barred, few, 6}, {4, Allowed, 2, 6}, {5, Barred, 2, 7}, {5, Allowed, 3, 7}}};
    return spins[level - 1];
}

bool solvesItself(const Exercise& puzzle)
{
    const Rules& rules = modernRules();
    TaskProgress progress = TaskProgress::of(puzzle.start.board);
    for (const PieceType type : puzzle.start.queue) {
        progress = progress.after(puzzle.tasks, {rules.landed(greyBoardOf(progress.field), rules.spawned(type))});
        if (progress.hasDone(puzzle.tasks))
            return true;
    }
    return false;
}

bool canBePlayed(const Exercise& puzzle)
{
    Field field(puzzle.start.board);
    return std::ranges::all_of(puzzle.solution, [&](const Placement& placement) {
        const bool isInReach = hasRoute(field, placement);
        field.lock(modernRules(), placement.piece);
        return isInReach;
    });
}

/// Returns \a draft with a solution, if it is as hard as its \a recipe says. That depends only on which solutions
/// exist, and never on which one a search finds.
std::optional<Exercise> vetted(Exercise draft, Recipe recipe)
{
    const TaskProgress start = TaskProgress::of(draft.start.board);
    const solver::Supply supply{draft.start.queue};
    const auto search = [&](int pieces, MoveSet moveSet, Holding holding) {
        return ProofSearch(draft.tasks, start, supply, {moveSet, holding}).run(pieces);
    };
    const auto isSolvable = [](const Proof& proof) { return proof.kind == Proof::Kind::Solvable; };

    const bool mustHold = recipe.holding == Holding::Allowed;
    if (draft.solution.empty())
        draft.solution =
            search(supply.size(), mustHold ? MoveSet::QuarterTurns : MoveSet::DropsAndSpins, recipe.holding).solution;
    if (draft.solution.empty() || solvesItself(draft)
        || isSolvable(search(recipe.pieces - 1, MoveSet::QuarterTurns, Holding::Allowed)))
        return std::nullopt;
    const bool isPlain = isSolvable(search(recipe.pieces, MoveSet::DropsAndSpins, Holding::Barred));
    if (isPlain == mustHold || !canBePlayed(draft))
        return std::nullopt;
    return draft;
}

} // namespace

Exercise makePuzzle(const PuzzleId& id)
{
    const int level = std::clamp(id.level, puzzleLevels.least, puzzleLevels.most);
    Random random(scramble(scramble(id.seed) + indexOf(id.kind) * puzzleLevels.most + level));
    const Recipe recipe = recipeFor(id.kind, level, random);
    constexpr std::array drafters{draftPerfectClear, draftTSpin, draftDig};
    for (;;) {
        std::optional<Exercise> draft = drafters[indexOf(id.kind)](recipe, random);
        if (std::optional puzzle = draft ? vetted(std::move(*draft), recipe) : std::nullopt)
            return std::move(*puzzle);
    }
}

} // namespace fangkuai::exercises
