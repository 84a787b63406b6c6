#include "ai/exercises/Rating.h"

#include "ai/exercises/Puzzle.h"

#include <algorithm>
#include <limits>

namespace fangkuai::exercises {
namespace {

/// Chances are in thousandths.
constexpr int certain = 1000;

/// Returns the chance of solving a puzzle of this \a level. On Elo's curve, 400 points make the odds ten times as good.
int chanceAt(int points, int level)
{
    constexpr int firstLevelPoints = 700;
    constexpr int pointsALevel = 350;
    constexpr int step = 100;
    constexpr std::array byLead{500, 640, 760, 849, 909, 947, 969, 983, 990};
    constexpr int longestLead = step * (static_cast<int>(byLead.size()) - 1) - 1;

    const int lead =
        std::clamp(points, Rating::range.least, Rating::range.most) - firstLevelPoints - pointsALevel * (level - 1);
    const int gap = std::min(std::abs(lead), longestLead);
    const int chance = byLead[gap / step] + (byLead[gap / step + 1] - byLead[gap / step]) * (gap % step) / step;
    return lead >= 0 ? chance : certain - chance;
}

/// A count from a file may be as high as an int goes.
int oneMore(int count)
{
    return count < std::numeric_limits<int>::max() ? count + 1 : count;
}

} // namespace

Rating Rating::after(int level, bool wasSolved) const
{
    // The stake is the most that one puzzle can move the rating. It is high while little is known.
    constexpr int firstStake = 240;
    constexpr int lastStake = 40;
    constexpr int puzzlesToSettle = 25;
    const int stake = firstStake - (firstStake - lastStake) * std::clamp(tried, 0, puzzlesToSettle) / puzzlesToSettle;

    const int chance = chanceAt(points, level);
    const int surprise = wasSolved ? certain - chance : chance;
    const int change = std::max((stake * surprise + certain / 2) / certain, 1);
    const int moved = std::clamp(points, range.least, range.most) + (wasSolved ? change : (canFall() ? -change : 0));
    return {std::clamp(moved, range.least, range.most), oneMore(tried), wasSolved ? oneMore(solved) : solved};
}

int Rating::masteredLevel() const
{
    constexpr int mastery = 875;
    int level = 0;
    while (level < puzzleLevels.most && chanceAt(points, level + 1) >= mastery)
        ++level;
    return level;
}

int Rating::nextLevel(Random& random) const
{
    constexpr int aim = 700;
    int level = puzzleLevels.least;
    while (level < puzzleLevels.most && chanceAt(points, level + 1) >= aim)
        ++level;
    const int chance = chanceAt(points, level);
    if (level == puzzleLevels.most || chance <= aim)
        return level;
    // This level is too easy and the next too hard, so they are mixed to meet the aim.
    return random.below(chance - chanceAt(points, level + 1)) < chance - aim ? level + 1 : level;
}

} // namespace fangkuai::exercises
