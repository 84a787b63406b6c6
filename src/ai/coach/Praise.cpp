#include "ai/coach/Praise.h"

#include "ai/coach/Features.h"
#include "ai/coach/Sequel.h"

#include <utility>

namespace fangkuai::coach {

void PraiseFinder::follow(const RecordedTurn& turn)
{
    using enum Praise::Kind;
    const auto raise = [this](Praise::Kind kind, int count) { countOf(kind) = std::max(countOf(kind), count); };
    if (turn.startsAfresh)
        cleanRun_ = peak_ = 0;
    if (!turn.isOwn)
        return;

    const VariationStep step = stepOf(turn);
    countOf(PerfectClears) += turn.clear.perfect ? 1 : 0;
    countOf(TSpins) += step.isSpinClear() && turn.clear.spin == Spin::Full && step.type() == PieceType::T ? 1 : 0;
    countOf(Quads) += turn.clear.rows >= 4 ? 1 : 0;
    countOf(Cancelling) += step.cancelled;
    countOf(Rows) += turn.clear.rows;
    raise(Combo, turn.clear.rows > 0 ? turn.clear.combo + 1 : 0);
    cleanRun_ = holesMadeBy(step).empty() ? cleanRun_ + 1 : 0;
    raise(CleanRun, cleanRun_);

    const int height = turn.problem.board.stackHeight();
    if (4 * height >= 3 * turn.problem.rules().visibleRows)
        peak_ = std::max(peak_, height);
    else if (turn.problem.isSafe())
        raise(Escape, std::exchange(peak_, 0));
}

std::vector<Praise> PraiseFinder::best() const
{
    // The kinds are in the order of merit, and each is worth naming from this count on.
    constexpr std::array<int, Praise::kindCount> least{1, 1, 1, 5, 1, 4, 8, 1};
    constexpr std::size_t most = 2;
    std::vector<Praise> found;
    for (std::size_t index = 0; index < Praise::kindCount && found.size() < most; ++index) {
        if (counts_[index] >= least[index])
            found.push_back({static_cast<Praise::Kind>(index), counts_[index]});
    }
    return found;
}

} // namespace fangkuai::coach
