#include "game/core/Garbage.h"

#include <algorithm>

namespace fangkuai {

Garbage::Garbage(std::uint64_t seed, int digRows, int holeMoves)
    : random_(seed), holeMoves_(holeMoves), digRowsToCome_(digRows), digHole_(random_.below(Board::width))
{
}

int Garbage::holeOtherThan(int hole)
{
    return (hole + 1 + random_.below(Board::width - 1)) % Board::width;
}

void Garbage::receive(int rows, Duration readyAt)
{
    waiting_.push_back({1, random_.below(Board::width), readyAt});
    for (int row = 1; row < rows; ++row) {
        if (holeMoves_ > 0 && random_.below(100) < holeMoves_)
            waiting_.push_back({1, holeOtherThan(waiting_.back().hole), readyAt});
        else
            ++waiting_.back().rows;
    }
}

void Garbage::restart(Random holes)
{
    waiting_.clear();
    random_ = holes;
}

void Garbage::noteLock()
{
    for (Run& run : waiting_)
        run.locksToWait = std::max(run.locksToWait - 1, 0);
}

int Garbage::cancel(int attack)
{
    for (Run& waiting : waiting_) {
        const int cancelled = std::min(attack, waiting.rows);
        waiting.rows -= cancelled;
        attack -= cancelled;
    }
    std::erase_if(waiting_, [](const Run& waiting) { return waiting.rows == 0; });
    return attack;
}

bool Garbage::raiseWaiting(Board& board, Duration now)
{
    bool hadRoom = true;
    for (int row = 0; row < mostPerLock && !waiting_.empty() && waiting_.front().isReady(now); ++row) {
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
        digHole_ = holeOtherThan(digHole_);
        hadRoom &= board.raiseGarbageRow(digHole_);
        ++raisedRows_;
    }
    return hadRoom;
}

int Garbage::waitingRows() const
{
    int rows = 0;
    for (const Run& waiting : waiting_)
        rows += waiting.rows;
    return rows;
}

int Garbage::dueRows(Duration now) const
{
    int rows = 0;
    for (const Run& waiting : waiting_)
        rows += waiting.isReady(now) ? waiting.rows : 0;
    return std::min(rows, mostPerLock);
}

} // namespace fangkuai
