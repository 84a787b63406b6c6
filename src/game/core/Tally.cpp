#include "game/core/Tally.h"

#include <algorithm>

namespace fangkuai {

void Tally::add(Dealt dealt)
{
    waitForI = dealt.type == PieceType::I ? 0 : waitForI + 1;
    longestWaitForI = std::max(longestWaitForI, waitForI);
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
