#include "game/core/Goal.h"

#include "game/core/Match.h"

#include <algorithm>

namespace fangkuai::goals {
namespace {

Progress toward(int needed, int done)
{
    return {std::clamp(done, 0, needed), needed};
}

/// A lock that reaches the goal completes it, even if no piece has room afterwards.
Outcome completedAt(Progress progress, const Match& match)
{
    return progress.left() == 0 ? Outcome::Completed : Survive::judge(match);
}

} // namespace

Outcome Survive::judge(const Match& match)
{
    return match.game().isOver() ? Outcome::Lost : Outcome::Undecided;
}

Progress PlayQueue::progress(const Match& match)
{
    const StartingPosition& start = match.setup().start;
    return toward(static_cast<int>(start.queue.size()) + (start.heldPiece ? 1 : 0), match.game().tally().pieces);
}

Outcome ClearLines::judge(const Match& match) const
{
    return completedAt(progress(match), match);
}

Progress ClearLines::progress(const Match& match) const
{
    return toward(lines, match.game().tally().lines);
}

Outcome DigRows::judge(const Match& match) const
{
    return completedAt(progress(match), match);
}

Progress DigRows::progress(const Match& match) const
{
    return toward(rows, match.game().garbage().raisedRows() - match.game().board().garbageRows());
}

Outcome ReachLevel::judge(const Match& match) const
{
    return completedAt(progress(match), match);
}

Progress ReachLevel::progress(const Match& match) const
{
    return toward(level, match.game().level());
}

Outcome PlayFor::judge(const Match& match) const
{
    return match.game().isOver() ? Outcome::Lost : completedAt(progress(match), match);
}

Progress PlayFor::progress(const Match& match) const
{
    const auto count = [](Duration span) { return static_cast<int>(std::chrono::floor<Millis>(span).count()); };
    return toward(count(time), count(match.now()));
}

Outcome WinRounds::judge(const Match& match) const
{
    if (match.roundsWon(Seat::First) == rounds)
        return Outcome::Completed;
    return match.roundsWon(Seat::Second) == rounds ? Outcome::Lost : Outcome::Undecided;
}

Progress WinRounds::progress(const Match& match) const
{
    return {match.roundsWon(match.viewpoint()), rounds};
}

} // namespace fangkuai::goals
