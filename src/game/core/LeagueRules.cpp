// The two League rule sets, as what they change in Modern. docs/league.md describes them.
#include "game/core/Rules.h"

#include <algorithm>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

/// Attacks are worked out in millionths of a row, because floating point differs by platform.
using Millionths = std::int64_t;
constexpr Millionths one = 1'000'000;

/// Returns ln(1 + \a x). Each halving of 1 + x takes out ln 2, and what is left, r, gives 2 (z + z^3 / 3 + z^5 / 5 +
/// ...) with z = (r - 1) / (r + 1). That converges quickly, since z is below a third.
Millionths logOfOnePlus(Millionths x)
{
    constexpr std::int64_t fine = 1'000'000'000;
    constexpr std::int64_t logOfTwo = 693'147'181;
    std::int64_t rest = (one + x) * (fine / one);
    std::int64_t sum = 0;
    for (; rest >= 2 * fine; rest /= 2)
        sum += logOfTwo;
    const std::int64_t z = (rest - fine) * fine / (rest + fine);
    for (std::int64_t power = z, divisor = 1; power > 0; power = power * z / fine * z / fine, divisor += 2)
        sum += 2 * power / divisor;
    return sum / (fine / one);
}

/// Returns the whole rows that \a rows come to at \a time. After three minutes, each second adds 0.8 %.
int rowsAt(Duration time, Millionths rows)
{
    constexpr std::int64_t thousandthsASecond = 8;
    const Millis late = std::max(std::chrono::floor<Millis>(time - 3min), 0ms);
    return static_cast<int>((rows + rows * thousandthsASecond / 1000 * late.count() / 1000) / one);
}

// Both tables are indexed by spin and then by rows.
using LeagueTable = std::array<std::array<int, 5>, 3>;
constexpr LeagueTable leagueClearPoints{
    {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}}};
constexpr LeagueTable leagueClearAttack{{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}}};

int entryFor(const LeagueTable& table, const Clear& clear)
{
    return table[indexOf(clear.spin)][std::min(clear.rows, 4)];
}

std::int64_t leaguePoints(const Scoring::Inputs& inputs)
{
    constexpr int forCombo = 50;
    constexpr int forPerfectClear = 3500;
    const Clear& clear = inputs.clear;
    const int points = entryFor(leagueClearPoints, clear);
    return points + (clear.backToBack ? points / 2 : 0) + forCombo * clear.combo
        + (clear.perfect ? forPerfectClear : 0);
}

/// Returns the rows for a clear with its back-to-back \a bonus. Each step of a combo adds a quarter of them, and a long
/// combo sends a little even if its clears are worth nothing.
int rowsInCombo(const Scoring::AttackInputs& inputs, Millionths bonus)
{
    const int combo = inputs.clear.combo;
    const Millionths rows = (entryFor(leagueClearAttack, inputs.clear) * one + bonus) * (4 + combo) / 4;
    return rowsAt(inputs.time, rows == 0 && combo > 1 ? logOfOnePlus(combo * one * 5 / 4) : rows);
}

Attack leagueAttack(const Scoring::AttackInputs& inputs)
{
    constexpr int leastSurge = 4;
    constexpr int forPerfectClear = 5;
    const Clear& clear = inputs.clear;
    const bool isQuadOrSpin = clear.rows >= 4 || clear.spin != Spin::None;
    const int stored = inputs.difficultBefore - 1;
    return {
        .rows = rowsInCombo(inputs, clear.backToBack ? one : 0) + (isQuadOrSpin && inputs.clearsGarbage ? 1 : 0),
        .surge = !clear.backToBack && stored >= leastSurge ? rowsAt(inputs.time, stored * one) : 0,
        .ofPerfectClear = clear.perfect ? rowsAt(inputs.time, forPerfectClear * one) : 0,
    };
}

/// Returns what the \a nth back-to-back clear in a row adds, which grows with the logarithm of \a nth.
Millionths chainBonus(int nth)
{
    const Millionths growth = logOfOnePlus(nth * one * 4 / 5);
    return one + growth / one * one + (nth > 1 ? (one + growth % one) / 3 : 0);
}

Attack chainedAttack(const Scoring::AttackInputs& inputs)
{
    constexpr int forPerfectClear = 10;
    return {
        .rows = rowsInCombo(inputs, inputs.clear.backToBack ? chainBonus(inputs.difficultBefore) : 0),
        .ofPerfectClear = inputs.clear.perfect ? rowsAt(inputs.time, forPerfectClear * one) : 0,
    };
}

/// Gives the I the kicks of SRS+, which are alike to the left and to the right.
void evenOutKicksOfI(Rotation& rotation)
{
    auto& ofI = rotation.pieces[indexOf(PieceType::I)];
    ofI[0].kicks[1] = {{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}};
    ofI[1].kicks[0] = {{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}};
    ofI[1].kicks[2] = {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}};
    ofI[2].kicks[1] = {{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}};
    for (const auto& [from, to] : {std::pair(0, 3), {3, 0}, {3, 2}, {2, 3}}) {
        Kicks& mirrored = ofI[from].kicks[to] = ofI[(4 - from) % 4].kicks[(4 - to) % 4];
        for (Point& kick : mirrored)
            kick.x = -kick.x;
    }
}

/// Online, a stack may be a row taller than in Modern before it blocks the next piece, and many rounds turn on that
/// row. On an open board the piece still comes down to where it does in Modern.
void raiseSpawn(Rotation& rotation)
{
    for (auto& orientations : rotation.pieces) {
        for (Orientation& orientation : orientations)
            ++orientation.spawn.y;
    }
    ++rotation.rowsDownOnEntry;
}

Rules makeChainedLeague()
{
    Rules rules = modernRules();
    rules.set = rulesets::chainedLeague;
    rules.name = "chained-league";
    rules.expectsFlips = true;
    rules.topOut = Rules::TopOut::Nothing;
    evenOutKicksOfI(rules.rotation);
    raiseSpawn(rules.rotation);
    rules.rotation.hasFarKicksFromUpright = false;

    // Gravity begins at 0.02 rows in a sixtieth of a second, and after two minutes each second adds 0.0035.
    auto& timing = std::get<ContinuousTiming>(rules.timing);
    std::ranges::find(timing.rowTimes, rules.levelling.first, &FromLevel<Duration>::level)->value = 833'333us;
    timing.acceleration = {.from = 2min, .thousandthsOfARowPerSecondSquared = 210};
    rules.levelling.afterLock = nullptr;

    rules.scoring.points = leaguePoints;
    rules.scoring.attack = chainedAttack;
    rules.scoring.countsBackToBackLength = true;
    rules.defence.garbageDelay = 333ms;
    return rules;
}

Rules makeLeague()
{
    Rules rules = chainedLeagueRules();
    rules.set = rulesets::league;
    rules.name = "league";
    rules.scoring.attack = leagueAttack;
    rules.scoring.spins = Spins::OfAnyPiece;
    rules.scoring.isPerfectClearDifficult = true;
    rules.defence.openerPieces = 14;
    return rules;
}

} // namespace

const Rules& leagueRules()
{
    static const Rules rules = makeLeague();
    return rules;
}

const Rules& chainedLeagueRules()
{
    static const Rules rules = makeChainedLeague();
    return rules;
}

} // namespace fangkuai
