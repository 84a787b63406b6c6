#include "ai/exercises/Drill.h"

#include "ai/exercises/Prover.h"
#include "ai/solver/PerfectClear.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace fangkuai::exercises {
namespace {

/// All that a queue builds of one variant on one side.
struct BuiltSide {
    Drill::Way way{};
    /// There is a list of tasks for each choice of shapes, the easiest first.
    std::vector<std::vector<Task>> taskLists{std::vector<Task>()};
    /// This solves the first list.
    Solution solution{};
    Difficulty difficultyOfAllShapes{};
    /// How many pieces the player must be given, a held one included.
    int piecesNeeded = 0;

    void addAnyOf(std::span<const Task> choices, const Solution& ofTheFirst)
    {
        for (const std::vector<Task>& before : std::exchange(taskLists, {})) {
            for (const Task& choice : choices)
                taskLists.emplace_back(before).push_back(choice);
        }
        solution.insert(solution.end(), ofTheFirst.begin(), ofTheFirst.end());
        piecesNeeded = static_cast<int>(solution.size()) + 1;
    }
};

solver::Supply firstOf(solver::Supply supply, int pieces)
{
    supply.queue.resize(supply.queue.size() - std::max(supply.size() - pieces, 0));
    return supply;
}

/// Adds the first of the \a payOffs that the pieces allow, and returns whether there is one.
bool addPayOff(BuiltSide& side, std::span<const Opener::PayOff> payOffs, const Field& field,
               const solver::Supply& supply)
{
    return std::ranges::any_of(payOffs, [&](const Opener::PayOff& payOff) {
        const Proof proof = prove({&payOff.task, 1}, {.field = field}, firstOf(supply, payOff.pieces));
        if (proof.kind == Proof::Kind::Solvable)
            side.addAnyOf({&payOff.task, 1}, proof.solution);
        return proof.kind == Proof::Kind::Solvable;
    });
}

std::optional<BuiltSide> builtSideOf(const Opener& opener, Drill::Way way, const solver::Supply& supply)
{
    const Opener::Variant& variant = opener.variants[way.variant];
    VariantFitter fitter(opener, way.variant, way.isMirrored);
    const std::vector<VariantFitter::BagFit> bags = fitter.fit(supply, variant.bags.size());
    if (bags.empty())
        return std::nullopt;

    BuiltSide side{way};
    side.way.difficulty = bags.front().easiest.difficulty;
    for (const VariantFitter::BagFit& bag : bags) {
        side.addAnyOf(std::vector<Task>(bag.shapes.begin(), bag.shapes.end()), bag.easiest.solution);
        side.difficultyOfAllShapes = side.difficultyOfAllShapes + bag.easiest.difficulty;
    }
    const bool hasAllShapes = bags.size() == variant.bags.size();
    if (hasAllShapes
        && (variant.payOffs.empty() || addPayOff(side, variant.payOffs, fitter.lastField(), bags.back().easiest.rest)))
        return side;

    side.way.ending = Drill::Ending::CutShort;
    if (hasAllShapes && opener.drillsPerfectClears) {
        side.way.ending = Drill::Ending::BailOut;
        for (std::vector<Task>& list : side.taskLists)
            list.emplace_back(tasks::BailOut());
        // A shorter queue would give the answer away.
        side.piecesNeeded = static_cast<int>(side.solution.size()) + variant.payOffs.front().pieces;
    }
    return side;
}

std::vector<BuiltSide> builtSidesOf(std::span<const Opener> openers, const StartingPosition& start)
{
    std::vector<BuiltSide> sides;
    for (std::size_t index = 0; index < openers.size(); ++index) {
        const Opener& opener = openers[index];
        for (std::size_t variant = 0; variant < opener.variants.size(); ++variant) {
            for (const bool isMirrored : {false, true}) {
                if (opener.startOn(isMirrored).board != start.board)
                    continue;
                if (auto side = builtSideOf(opener, {index, variant, isMirrored}, {start.queue, start.heldPiece}))
                    sides.push_back(std::move(*side));
            }
        }
    }
    return sides;
}

} // namespace

VariantFitter::VariantFitter(const Opener& opener, std::size_t variant, bool isMirrored)
    : lastField_(opener.startOn(isMirrored).board)
{
    for (const std::vector<tasks::Build>& shapes : opener.variants[variant].bags) {
        std::vector<ShapeFitter>& fitters = fittersByBag_.emplace_back();
        for (const tasks::Build& shape : shapes)
            fitters.emplace_back(lastField_, isMirrored ? mirroredShape(shape) : shape);
        lastField_ = fieldAfter(lastField_, fitters.front().shape());
    }
}

std::vector<VariantFitter::BagFit> VariantFitter::fit(solver::Supply supply, std::size_t bags)
{
    std::vector<BagFit> fits;
    for (std::vector<ShapeFitter>& fitters : std::span(fittersByBag_).first(bags)) {
        std::multimap<Difficulty, std::pair<const tasks::Build*, ShapeFitter::Fit>> byDifficulty;
        for (ShapeFitter& fitter : fitters) {
            if (const std::optional<ShapeFitter::Fit> fit = fitter.easiestFitFor(supply))
                byDifficulty.emplace(fit->difficulty, std::pair(&fitter.shape(), *fit));
        }
        if (byDifficulty.empty())
            break;
        fits.push_back({{}, byDifficulty.begin()->second.second});
        for (const auto& [difficulty, fitted] : byDifficulty)
            fits.back().shapes.push_back(*fitted.first);
        supply = fits.back().easiest.rest;
    }
    return fits;
}

std::optional<Drill> drillFor(std::span<const Opener> openers, const StartingPosition& start,
                              const Drill::Way& preferred)
{
    std::vector<BuiltSide> sides = builtSidesOf(openers, start);
    if (sides.empty())
        return std::nullopt;
    std::ranges::stable_sort(sides, {}, [&preferred](const BuiltSide& side) {
        return std::tuple(side.way.difficulty, side.way.ending, side.difficultyOfAllShapes,
                          side.way.opener != preferred.opener, side.way.variant != preferred.variant,
                          side.way.isMirrored != preferred.isMirrored);
    });

    Drill drill{.exercise = {.start = start, .solution = sides.front().solution}};
    Exercise& exercise = drill.exercise;
    for (const BuiltSide& side : sides) {
        for (const std::vector<Task>& tasks : side.taskLists) {
            (drill.ways.empty() ? exercise.tasks : exercise.alternatives.emplace_back()) = tasks;
            drill.ways.push_back(side.way);
        }
    }
    exercise.allowsBailOut = std::ranges::any_of(openers, &Opener::drillsPerfectClears);
    const int pieces = std::ranges::max_element(sides, {}, &BuiltSide::piecesNeeded)->piecesNeeded;
    exercise.start.queue = firstOf({start.queue, start.heldPiece}, pieces).queue;
    drill.laterPieces.assign(start.queue.begin() + std::ssize(exercise.start.queue), start.queue.end());
    return drill;
}

Exercise nextPerfectClear(solver::Supply supply, const std::stop_token& stop)
{
    constexpr int fourRowsAndTheHold = 11;
    supply = firstOf(std::move(supply), fourRowsAndTheHold);
    const std::optional<Solution> solution = solver::findPerfectClear(rulesets::modern, {}, supply, stop);
    Exercise exercise{.start = {.queue = supply.queue, .heldPiece = supply.held},
                      .solution = solution.value_or(Solution()),
                      .allowsBailOut = true};
    if (solution)
        exercise.tasks.emplace_back(tasks::PerfectClear());
    else
        exercise.tasks.emplace_back(tasks::BailOut());
    return exercise;
}

} // namespace fangkuai::exercises
