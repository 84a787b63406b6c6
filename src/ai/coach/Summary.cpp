#include "ai/coach/Summary.h"

#include "game/core/Vocabulary.h"

#include <algorithm>
#include <cmath>

namespace fangkuai::coach {
namespace {

/// Returns how flawed a move is, from 0 to 1. It levels off early, since many small losses say more about a player than
/// one large loss.
double flawOf(int shortfall)
{
    constexpr double typicalShortfall = 8;
    return 1 - std::exp(-shortfall / typicalShortfall);
}

/// The curve spreads real players over the upper half of the scale, and leaves aimless play near 0.
int accuracyOf(double meanFlaw)
{
    constexpr double steepFrom = 0.35;
    return static_cast<int>(std::lround(100 * std::exp2(-0.8 * meanFlaw - std::pow(meanFlaw / steepFrom, 2))));
}

} // namespace

Severity severityOf(int loss)
{
    constexpr int leastMistake = 15;
    constexpr int leastBlunder = 25;
    if (loss >= leastBlunder)
        return Severity::Blunder;
    return loss >= leastMistake ? Severity::Mistake : Severity::Inaccuracy;
}

void Scorecard::addMove(int shortfall)
{
    sumOfFlaws_ += flawOf(shortfall);
    summary_.accuracy = accuracyOf(sumOfFlaws_ / ++summary_.moves);
}

void Scorecard::addMistake(int loss, std::optional<Reason> reason)
{
    ++summary_.bySeverity[indexOf(severityOf(loss))];
    if (!reason)
        return;
    ++summary_.byReason[indexOf(*reason)];
    // A habit is more worth working on than one disaster.
    constexpr int mostOfOneMove = 25;
    const int lost = lossByReason_[indexOf(*reason)] += std::min(loss, mostOfOneMove);
    if (!summary_.focus || lost > lossByReason_[indexOf(*summary_.focus)])
        summary_.focus = reason;
}

} // namespace fangkuai::coach
