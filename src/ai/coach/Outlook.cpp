#include "ai/coach/Outlook.h"

#include "ai/bot/Evaluation.h"

#include <algorithm>
#include <cmath>

namespace fangkuai::coach {
namespace {

using bot::BoardState;

/// How much a turn earned of whatever wins its game, and how much a middling player would have earned.
struct Yield {
    double earned = 0;
    double par = 0;
};

/// Returns the points for \a clear in units of a plain quad, which is the same at any level.
double quadsWorth(const Scoring& scoring, const Clear& clear)
{
    const auto pointsOf = [&](const Clear& some) {
        return static_cast<double>(scoring.points({.clear = some, .chain = {1, some.rows}}));
    };
    return pointsOf(clear) / pointsOf({.rows = 4});
}

/// Returns nothing for a game in which only survival counts.
std::optional<Yield> yieldOf(const RecordedTurn& turn, int garbageRowsCleared, std::chrono::duration<double> time)
{
    const Scoring& scoring = turn.problem.rules().scoring;
    const double seconds = time.count();
    const auto attack = static_cast<double>(turn.attack);
    switch (turn.problem.judgedAs()) {
    case GameKind::Classic:
    case GameKind::Basic:
        break;
    case GameKind::Marathon:
    case GameKind::Custom:
    case GameKind::Journey:
        return Yield{quadsWorth(scoring, turn.clear), 0.07};
    case GameKind::Console:
    case GameKind::Master:
        return Yield{quadsWorth(scoring, turn.clear), 0.02};
    case GameKind::Ultra:
        return Yield{quadsWorth(scoring, turn.clear), 0.2 * seconds};
    case GameKind::Sprint:
        return Yield{1, 0.7 * seconds};
    case GameKind::Dig:
        return Yield{static_cast<double>(garbageRowsCleared), 0.12 * seconds};
    case GameKind::Versus:
        return Yield{attack, 0.2 * seconds};
    case GameKind::Practice:
        return Yield{attack, 0.2};
    }
    return std::nullopt;
}

/// Returns how sound the board is, from 0 to 1.
double soundnessOf(const BoardState& state, const Problem& problem)
{
    // The tuned weights only rank rival moves, and see a tall stack as attack in store. The weights for clean stacking
    // say what a person would. The aim still excuses a T-spin's roof, and the holes that came with the garbage.
    const Aim aim = problem.aim();
    const bot::Evaluation tidiness(aim == Aim::Survive ? Aim::StackCleanly : aim, bot::weightsFor(Aim::StackCleanly));
    constexpr double deficitAtHalf = 6000;
    const int deficit = std::max(tidiness.of(BoardState{}) - tidiness.of(state), 0);
    const int rows = state.field.stackHeight() + problem.waitingGarbage;
    const double fullness = std::min(rows / (problem.rules().visibleRows + 2.0), 1.0);
    return deficitAtHalf / (deficitAtHalf + deficit) * (1 - fullness * fullness * fullness);
}

} // namespace

int OutlookCurve::after(const RecordedTurn& turn)
{
    const Problem& problem = turn.problem;
    BoardState state{.field = Field(problem.board),
                     .garbageRows = std::min(problem.board.garbageRows(), problem.rules().visibleRows)};
    const Column cleared = state.field.lock(problem.rules(), turn.played.placement.piece);
    const int garbageRowsCleared = countBits(cleared & rowsBelow(state.garbageRows));
    state.garbageRows -= garbageRowsCleared;
    double outlook = turn.toppedOut ? 0 : soundnessOf(state, problem);

    const Millis time = turn.lockedAt - (turn.startsAfresh ? turn.appearedAt : lastLock_);
    lastLock_ = turn.lockedAt;
    if (const std::optional<Yield> yield = yieldOf(turn, garbageRowsCleared, time)) {
        constexpr double piecesRemembered = 20;
        // Every game begins at par, as its first pieces can earn nothing.
        if (par_ == 0)
            earned_ = par_ = yield->par * piecesRemembered / 2;
        earned_ += yield->earned - earned_ / piecesRemembered;
        par_ += yield->par - par_ / piecesRemembered;
        const double form = par_ > 0 ? earned_ / (earned_ + par_) : 0.5;
        // A sound board has a future, whatever it has earned.
        constexpr double withoutForm = 0.2;
        outlook *= std::lerp(withoutForm, 1.0, form);
    }
    return static_cast<int>(std::lround(100 * outlook));
}

} // namespace fangkuai::coach
