#include "ai/coach/Defeat.h"

#include "ai/coach/Features.h"
#include "ai/coach/Sequel.h"

namespace fangkuai::coach {
namespace {

/// A piece that makes a hole adds about a row to the stack, so pieces and rows can be compared.
Defeat::Cause causeOf(const Defeat& decline)
{
    constexpr int leastToMatter = 3;
    if (decline.garbageRows >= std::max(decline.piecesWithHoles, leastToMatter))
        return Defeat::Cause::Garbage;
    return decline.piecesWithHoles >= leastToMatter ? Defeat::Cause::Holes : Defeat::Cause::Height;
}

} // namespace

void DefeatFinder::follow(const RecordedTurn& turn, const GivingUp& givingUp)
{
    const Problem& problem = turn.problem;
    const int height = problem.board.stackHeight();
    if (turn.startsAfresh || problem.isSafe())
        decline_ = {.round = turn.round, .firstPiece = turn.number, .heightAtFirst = height};
    else
        decline_.garbageRows += std::max(height - heightAfterLock_, 0);

    const VariationStep step = stepOf(turn);
    heightAfterLock_ = step.after().stackHeight();
    decline_.lastPiece = turn.number;
    decline_.rowsCleared += turn.clear.rows;
    decline_.piecesWithHoles += holesMadeBy(step).empty() ? 0 : 1;
    gaveUpEarly_ = givingUp.covers(turn.number) && (gaveUpEarly_ || !problem.isInDanger());
    if (turn.toppedOut && turn.isOwn) {
        last_ = decline_;
        last_->garbageRows += turn.clear.rows == 0 ? problem.waitingGarbage : 0;
        last_->cause = gaveUpEarly_ ? Defeat::Cause::GaveUp : causeOf(*last_);
    }
}

} // namespace fangkuai::coach
