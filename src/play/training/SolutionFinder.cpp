#include "play/training/SolutionFinder.h"

#include "ai/exercises/Prover.h"

namespace fangkuai {

void SolutionFinder::start(Solution solution)
{
    worker_.cancel();
    isSearching_ = false;
    solution_ = std::move(solution);
}

void SolutionFinder::followLock(const exercises::Attempt& attempt)
{
    const auto outcomeOf = [](const Placement& placement) {
        return std::pair(modernRules().cells(placement.piece), placement.spin);
    };
    if (attempt.isOver())
        start({});
    else if (solution_.size() > 1 && outcomeOf(solution_.front()) == outcomeOf(attempt.played().back()))
        solution_.erase(solution_.begin());
    else
        search(attempt, attempt.supply());
}

void SolutionFinder::followHold(const exercises::Attempt& attempt, const Game& game)
{
    if (game.piece() && (solution_.empty() || solution_.front().piece.type != game.piece()->type))
        search(attempt, solver::Supply::of(game));
}

void SolutionFinder::search(const exercises::Attempt& attempt, const solver::Supply& supply)
{
    solution_.clear();
    isSearching_ = true;
    using exercises::Proof;
    const auto search = [attempt, supply](const std::stop_token& stop) {
        for (const std::size_t way : attempt.openWays()) {
            const Proof proof = exercises::prove(attempt.exercise().tasksOf(way), attempt.progressOf(way), supply,
                                                 exercises::proofNodes, stop);
            if (proof.kind != Proof::Kind::Unsolvable)
                return std::pair(way, proof);
        }
        return std::pair(attempt.way(), Proof{Proof::Kind::Unsolvable});
    };
    worker_.replace(search, [this](const std::pair<std::size_t, Proof>& found) {
        const auto& [way, proof] = found;
        start(proof.solution);
        if (proof.kind == Proof::Kind::Unsolvable)
            emit deadEnd();
        else
            emit searched(way);
    });
}

} // namespace fangkuai

#include "moc_SolutionFinder.cpp"
