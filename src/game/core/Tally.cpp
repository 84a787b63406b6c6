#include "game/core/Tally.h"

#include <algorithm>
#include <numeric>

namespace fangkuai {

void Tally::add(Dealt dealt)
{
    waitForI = dealt.type == PieceType::I ? 0 : waitForI + 1;
    longestWaitForI = std::max(longestWaitForI, waitForI);
}

int Tally::clearsOf(int leastRows) const
{
    int count = 0;
    for (const auto& byRows : clears)
        count = std::accumulate(byRows.begin() + leastRows, byRows.end(), count);
    return count;
}

void Tally::add(const Lock& lock)
{
    score += lock.points;
    lines += lock.clear.rows;
    ++pieces;
    attack += lock.attack;
    finesseFaults += lock.finesseFault ? 1 : 0;
    backToBacks += lock.clear.backToBack ? 1 : 0;
    longestCombo = std::max(longestCombo, lock.clear.combo);
    perfectClears += lock.clear.perfect ? 1 : 0;
    ++clears[indexOf(lock.clear.spin)][std::min(lock.clear.rows, 4)];
}

} // namespace fangkuai
