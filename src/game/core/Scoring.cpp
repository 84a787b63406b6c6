#include "game/core/Scoring.h"

namespace fangkuai {

bool Momentum::isValid() const
{
    // The limits are beyond any round, and far from overflowing an attack.
    constexpr Range<int> counts{0, 9999};
    return counts.contains(chain.clearsInARow) && counts.contains(chain.rowsInARow)
        && counts.contains(chain.difficultInARow) && counts.contains(pieces) && counts.contains(rowsSent)
        && Range<Millis>{Millis(0), std::chrono::hours(1)}.contains(time);
}

Attack::Parts Attack::parts() const
{
    const int third = (surge + 1) / 3;
    return {third, third, surge - 2 * third, rows, ofPerfectClear};
}

Clear Scoring::judge(Chain& chain, int rows, Spin spin, bool perfect) const
{
    if (rows == 0 || !countsCombos) {
        chain.clearsInARow = chain.rowsInARow = 0;
        return {rows, spin};
    }
    const bool difficult =
        countsBackToBack && (rows >= 4 || spin != Spin::None || (perfect && isPerfectClearDifficult));
    const Clear clear{rows, spin, difficult && chain.difficultInARow > 0, chain.clearsInARow, perfect};
    chain = {chain.clearsInARow + 1, chain.rowsInARow + rows, difficult ? chain.difficultInARow + 1 : 0};
    return clear;
}

} // namespace fangkuai
