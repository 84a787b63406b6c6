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
    const auto search = [tasks = attempt.exercise().tasks, from = attempt.progress(),
                         supply](const std::stop_token& stop) {
        return exercises::prove(tasks, from, supply, exercises::proofNodes, stop);
    };
    worker_.replace(search, [this](const exercises::Proof& proof) {
        start(proof.solution);
        if (proof.kind == exercises::Proof::Kind::Unsolvable)
            emit deadEnd();
        else
            emit searched();
    });
}

} // namespace fangkuai

#include "moc_SolutionFinder.cpp"
