#include "ai/exercises/Prover.h"

#include "ai/exercises/ProofSearch.h"

namespace fangkuai::exercises {

Proof prove(std::span<const Task> tasks, const TaskProgress& progress, const solver::Supply& supply, int nodes,
            const std::stop_token& stop)
{
    if (std::holds_alternative<tasks::BailOut>(tasks.back()))
        tasks = tasks.first(tasks.size() - 1);
    const auto search = [&](MoveSet moveSet, int mostNodes) {
        return ProofSearch(tasks, progress, supply, {.moveSet = moveSet, .nodes = mostNodes, .stop = stop});
    };
    Proof proof = search(MoveSet::QuarterTurns, nodes).run(supply.size());
    if (proof.kind != Proof::Kind::Solvable)
        return proof;

    // The question is settled, so a shorter solution, and then a plainer one, are worth only a short look.
    constexpr int nodesToImprove = 20'000;
    for (const MoveSet moveSet : {MoveSet::QuarterTurns, MoveSet::DropsAndSpins}) {
        ProofSearch improver = search(moveSet, nodesToImprove);
        for (int pieces = 1; pieces <= std::ssize(proof.solution); ++pieces) {
            if (Proof better = improver.run(pieces); better.kind == Proof::Kind::Solvable)
                proof = std::move(better);
        }
    }
    return proof;
}

} // namespace fangkuai::exercises
