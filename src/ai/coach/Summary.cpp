#include "ai/coach/Summary.h"

#include "game/core/Vocabulary.h"

#include <algorithm>
#include <cmath>

namespace fangkuai::coach {
namespace {

/// This is Lichess's curve, with a floor that keeps one move from ruling the harmonic mean.
double accuracyOf(int loss)
{
    constexpr double least = 10;
    return std::clamp(103.1668 * std::exp(-0.043544 * loss) - 3.1668, least, 100.0);
}

} // namespace

Severity severityOf(int loss)
{
    constexpr int leastMistake = 10;
    constexpr int leastBlunder = 15;
    if (loss >= leastBlunder)
        return Severity::Blunder;
    return loss >= leastMistake ? Severity::Mistake : Severity::Inaccuracy;
}

void Scorecard::add(int loss, std::optional<Reason> reason)
{
    const int moves = ++summary_.moves;
    sum_ += accuracyOf(loss);
    sumOfReciprocals_ += 1 / accuracyOf(loss);
    summary_.accuracy = static_cast<int>(std::lround((sum_ / moves + moves / sumOfReciprocals_) / 2));
    if (!reason)
        return;

    ++summary_.bySeverity[indexOf(severityOf(loss))];
    ++summary_.byReason[indexOf(*reason)];
    // A habit is more worth working on than one disaster.
    constexpr int mostOfOneMove = 20;
    const int lost = lossByReason_[indexOf(*reason)] += std::min(loss, mostOfOneMove);
    if (!summary_.focus || lost > lossByReason_[indexOf(*summary_.focus)])
        summary_.focus = reason;
}

} // namespace fangkuai::coach
