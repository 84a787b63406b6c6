#include "ai/exercises/Opener.h"

#include "ai/exercises/OpenerShape.h"
#include "ai/exercises/Prover.h"
#include "game/core/Match.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

/// An exercise that is being put together, with the field and the pieces that its solution has left so far.
class DrillDraft {
public:
    explicit DrillDraft(const std::vector<PieceType>& queue) : exercise_{.start = {.queue = queue}}, supply_{queue} {}

    // Both overloads add the first task that the pieces allow, and return whether there is one.
    bool addAnyOf(std::span<const tasks::Build> shapes, bool isMirrored)
    {
        return std::ranges::any_of(shapes, [&](const tasks::Build& drawn) {
            const tasks::Build shape = isMirrored ? mirroredShape(drawn) : drawn;
            const std::optional<Solution> solution = ShapeFitter(field_, shape).solutionFor(supply_);
            if (solution)
                add(shape, *solution);
            return solution.has_value();
        });
    }

    bool addAnyOf(std::span<const Opener::PayOff> payOffs)
    {
        return std::ranges::any_of(payOffs, [&](const Opener::PayOff& payOff) {
            solver::Supply few = supply_;
            few.queue.resize(few.queue.size() - std::max(few.size() - payOff.pieces, 0));
            const Proof proof = prove({&payOff.task, 1}, {.field = field_}, few);
            if (proof.kind == Proof::Kind::Solvable)
                add(payOff.task, proof.solution);
            return proof.kind == Proof::Kind::Solvable;
        });
    }

    [[nodiscard]] Exercise finished() const
    {
        Exercise exercise = exercise_;
        // The queue keeps one piece more than is played, so that the hold works to the end as it does in a game.
        exercise.start.queue.resize(std::min(exercise.start.queue.size(), exercise.solution.size() + 1));
        return exercise;
    }

private:
    void add(const Task& task, const Solution& solution)
    {
        exercise_.tasks.push_back(task);
        for (const Placement& placement : solution) {
            exercise_.solution.push_back(placement);
            field_.lock(modernRules(), placement.piece);
            supply_ = supply_.after(placement.piece.type).value();
        }
    }

    Exercise exercise_;
    Field field_;
    solver::Supply supply_;
};

std::optional<Exercise> exerciseOf(const Opener::Variant& variant, bool isMirrored, const std::vector<PieceType>& queue)
{
    DrillDraft draft(queue);
    for (const std::vector<tasks::Build>& shapes : variant.bags) {
        if (!draft.addAnyOf(shapes, isMirrored))
            return std::nullopt;
    }
    if (!variant.payOffs.empty() && !draft.addAnyOf(variant.payOffs))
        return std::nullopt;
    return draft.finished();
}

bool kicksInFirstBag(const Exercise& exercise)
{
    Game game = Match(exercise.setup()).game();
    const std::size_t pieces = std::get<tasks::Build>(exercise.tasks.front()).outlines.size();
    return std::ranges::any_of(std::span(exercise.solution).first(pieces), [&](const Placement& placement) {
        const std::vector<Action> taps = playByTaps(game, placement).value();
        const auto isTurn = [](Action action) { return action == Action::Rotate || action == Action::RotateBack; };
        return placement.spin == Spin::None && std::any_of(std::ranges::find(taps, Action::Down), taps.end(), isTurn);
    });
}

} // namespace

std::vector<Drill> drillsFor(const Opener& opener, const std::vector<PieceType>& queue)
{
    std::vector<Drill> drills;
    for (std::size_t variant = 0; variant < opener.variants.size(); ++variant) {
        for (const bool isMirrored : {false, true}) {
            if (std::optional<Exercise> exercise = exerciseOf(opener.variants[variant], isMirrored, queue))
                drills.push_back({std::move(*exercise), isMirrored, variant});
        }
    }
    return drills;
}

Drill dealDrill(const Opener& opener, std::uint64_t seed, Kicking kicking)
{
    constexpr std::size_t bagsDealt = 3; // That is enough for two shapes and a pay-off.
    Random random(seed);
    Dealer dealer(modernRules().dealing, random.next());
    std::vector<Drill> drills;
    while (drills.empty()) {
        std::vector<PieceType> queue(bagsDealt * allPieceTypes.size());
        std::ranges::generate(queue, [&] { return dealer.take().type; });
        drills = drillsFor(opener, queue);
        if (kicking == Kicking::Avoided)
            std::erase_if(drills, [](const Drill& drill) { return kicksInFirstBag(drill.exercise); });
    }
    // The choice is random, or the player would seldom meet the later variants and the mirror images.
    return drills[random.below(static_cast<int>(drills.size()))];
}

} // namespace fangkuai::exercises
