#include "play/training/WayFinder.h"

#include "ai/exercises/Prover.h"

namespace fangkuai {

WayFinder::WayFinder(QObject* parent) : QObject(parent)
{
}

void WayFinder::start(solver::Line line)
{
    thinker_.cancel();
    isSearching_ = false;
    line_ = std::move(line);
}

void WayFinder::followLock(const learn::Attempt& attempt)
{
    const auto outcomeOf = [](const bot::Placement& placement) {
        return std::pair(modernRules().cells(placement.piece), placement.spin);
    };
    if (attempt.isOver())
        start({});
    else if (line_.size() > 1 && outcomeOf(line_.front()) == outcomeOf(attempt.played().back()))
        line_.erase(line_.begin());
    else
        search(attempt, attempt.supply());
}

void WayFinder::followHold(const learn::Attempt& attempt, const Game& game)
{
    if (game.piece() && (line_.empty() || line_.front().piece.type != game.piece()->type))
        search(attempt, solver::Supply::of(game));
}

void WayFinder::search(const learn::Attempt& attempt, const solver::Supply& supply)
{
    line_.clear();
    isSearching_ = true;
    thinker_.start(
        [this, tasks = attempt.exercise().tasks, from = attempt.standing(), supply](const Thinker::Job& job) {
            job.report([this, proof = learn::prove(tasks, from, supply, learn::proofNodes, job.stopToken())] {
                start(proof.line);
                if (proof.kind == learn::Proof::Kind::Unsolvable)
                    emit deadEnd();
                else
                    emit searched();
            });
        });
}

} // namespace fangkuai

#include "moc_WayFinder.cpp"
