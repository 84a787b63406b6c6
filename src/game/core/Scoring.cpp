#include "game/core/Scoring.h"

namespace fangkuai {

Clear Scoring::judge(Chain& chain, int rows, Spin spin, bool perfect) const
{
    if (rows == 0 || !countsCombos) {
        chain.clearsInARow = chain.rowsInARow = 0;
        return {rows, spin};
    }
    const bool difficult = countsBackToBack && (rows >= 4 || spin != Spin::None);
    const Clear clear{rows, spin, difficult && chain.lastWasDifficult, chain.clearsInARow, perfect};
    chain = {chain.clearsInARow + 1, chain.rowsInARow + rows, difficult};
    return clear;
}

} // namespace fangkuai
