#include "data/import/TtrScore.h"

#include "game/core/Rules.h"

#include <algorithm>
#include <cmath>

namespace fangkuai::ttr {
namespace {

int wholeRows(double rows)
{
    return static_cast<int>(std::min(std::floor(rows), Score::largestAttack));
}

/// Returns what League gives for the rows and the spin of \a clear alone.
int plainAttackOf(const Clear& clear, int version)
{
    const bool countsAsFull = clear.spin == Spin::Mini && version < 19 && clear.rows > 2;
    return leagueRules().scoring.attackOf({{clear.rows, countsAsFull ? Spin::Full : clear.spin}}).rows;
}

/// Returns the rows of \a clear before the multiplier, where \a difficultInARow includes it.
double attackInChain(const Clear& clear, int difficultInARow, const Options& options)
{
    double rows = plainAttackOf(clear, options.version);
    if (clear.backToBack && options.attack.chains) {
        const double growth = std::log1p((difficultInARow - 1) * 0.8);
        rows += std::floor(1 + growth) + (difficultInARow == 2 ? 0 : (1 + std::fmod(growth, 1)) / 3);
    } else if (clear.backToBack) {
        rows += 1;
    }
    rows *= 1 + 0.25 * clear.combo;
    return clear.combo > 1 ? std::max(rows, std::log1p(1.25 * clear.combo)) : rows;
}

} // namespace

Attack Score::addLock(Clear& clear, int garbageRows, const Options& options, double multiplier)
{
    const AttackOptions& rules = options.attack;
    const bool isDifficult = clear.rows >= 4 || (clear.rows > 0 && clear.spin != Spin::None);
    int gain = isDifficult ? 1 : 0;
    if (clear.perfect)
        gain = rules.perfectClearAddsToDifficult ? gain + rules.perfectClearBackToBack
                                                 : std::max(gain, rules.perfectClearBackToBack);

    Attack attack;
    if (gain == 0 && clear.rows > 0) {
        if (rules.charges && chain.difficultInARow > rules.chargesAt)
            attack.surge = wholeRows((chain.difficultInARow - rules.chargesAt + rules.chargeBase) * multiplier);
        chain.difficultInARow = 0;
    }
    chain.difficultInARow += gain;
    clear.combo = clear.rows > 0 ? chain.clearsInARow : 0;
    clear.backToBack = clear.rows > 0 && chain.difficultInARow > 1 && (isDifficult || rules.perfectClearSendsBonus);
    chain.clearsInARow = clear.rows > 0 ? chain.clearsInARow + 1 : 0;

    if (clear.rows > 0) {
        attack.rows = wholeRows(attackInChain(clear, chain.difficultInARow, options) * multiplier)
            + (rules.paysForGarbage && isDifficult && garbageRows > 0 ? 1 : 0);
    }
    if (clear.perfect)
        attack.ofPerfectClear = wholeRows(rules.perfectClearRows * multiplier);

    points += static_cast<double>(leagueRules().scoring.points({clear}) * level);
    lines += clear.rows;
    garbageCleared += garbageRows;
    longestCombo = std::max(longestCombo, chain.clearsInARow);
    longestBackToBack = std::max(longestBackToBack, chain.difficultInARow);
    perfectClears += clear.perfect ? 1 : 0;
    ++clears[indexOf(clear.spin)][std::min(clear.rows, 4)];
    return attack;
}

} // namespace fangkuai::ttr
