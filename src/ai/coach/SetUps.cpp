#include "ai/coach/SetUps.h"

#include "ai/coach/Features.h"

#include <algorithm>

namespace fangkuai::coach {
namespace {

constexpr int bag = allPieceTypes.size();

} // namespace

void SetUps::follow(const RecordedTurn& turn)
{
    if (turn.startsAfresh) {
        firstOfRound_ = turn.number;
        lastClear_ = turn.number - 1;
        openerDeadline_ = turn.problem.board.stackHeight() == 0 ? lastClear_ + 2 * bag + 1 : 0;
    }
    if (turn.clear.rows == 0 || !valuesSpins(turn.problem.aim()))
        return;
    followOpener(turn);

    constexpr int piecesInFourRows = 10;
    if (turn.clear.perfect)
        add({std::max(firstOfRound_, turn.number - piecesInFourRows + 1), turn.number});

    constexpr int leastCombo = 3;
    if (turn.clear.combo == 0)
        wideWellBegan_ = hasWideWell(turn.problem.board) ? std::optional(lastClear_ + 1) : std::nullopt;
    if (wideWellBegan_ && (turn.clear.combo >= leastCombo || turn.clear.rows >= 4))
        add({*wideWellBegan_, turn.number});
    lastClear_ = turn.number;
}

/// An opener makes its first spin within two bags, and goes on for as long as each bag brings another.
void SetUps::followOpener(const RecordedTurn& turn)
{
    if (turn.number > openerDeadline_ || turn.clear.spin == Spin::None) {
        openerDeadline_ = 0;
        return;
    }
    if (turn.clear.spin == Spin::Full)
        add({firstOfRound_, turn.number});
    openerDeadline_ = std::min(turn.number + bag + 1, firstOfRound_ + 3 * bag);
}

void SetUps::add(Range<int> turns)
{
    for (; !stretches_.empty() && stretches_.back().most >= turns.least; stretches_.pop_back())
        turns.least = std::min(turns.least, stretches_.back().least);
    stretches_.push_back(turns);
}

bool SetUps::cover(int turnNumber) const
{
    const auto found = std::ranges::lower_bound(stretches_, turnNumber, {}, &Range<int>::most);
    return found != stretches_.end() && found->contains(turnNumber);
}

} // namespace fangkuai::coach
