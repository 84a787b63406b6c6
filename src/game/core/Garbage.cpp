#include "game/core/Garbage.h"

#include <algorithm>

namespace fangkuai {

Garbage::Garbage(std::uint64_t seed, int digRows)
    : random_(seed), digRowsToCome_(digRows), digHole_(random_.below(Board::width))
{
}

void Garbage::receive(int rows, Duration now)
{
    waiting_.push_back({rows, random_.below(Board::width), now + delay});
}

int Garbage::cancel(int attack)
{
    for (Attack& waiting : waiting_) {
        const int cancelled = std::min(attack, waiting.rows);
        waiting.rows -= cancelled;
        attack -= cancelled;
    }
    std::erase_if(waiting_, [](const Attack& waiting) { return waiting.rows == 0; });
    return attack;
}

bool Garbage::raiseWaiting(Board& board, Duration now)
{
    bool hadRoom = true;
    for (int row = 0; row < mostPerLock && !waiting_.empty() && waiting_.front().readyAt <= now; ++row) {
        hadRoom &= board.raiseGarbageRow(waiting_.front().hole);
        ++raisedRows_;
        cancel(1);
    }
    return hadRoom;
}

bool Garbage::topUp(Board& board)
{
    bool hadRoom = true;
    for (; digRowsToCome_ > 0 && board.garbageRows() < mostDigRowsOnBoard; --digRowsToCome_) {
        digHole_ = (digHole_ + 1 + random_.below(Board::width - 1)) % Board::width;
        hadRoom &= board.raiseGarbageRow(digHole_);
        ++raisedRows_;
    }
    return hadRoom;
}

int Garbage::waitingRows() const
{
    int rows = 0;
    for (const Attack& waiting : waiting_)
        rows += waiting.rows;
    return rows;
}

int Garbage::dueRows(Duration now) const
{
    int rows = 0;
    for (const Attack& waiting : waiting_)
        rows += waiting.readyAt <= now ? waiting.rows : 0;
    return std::min(rows, mostPerLock);
}

} // namespace fangkuai
