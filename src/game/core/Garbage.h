#pragma once

#include "game/core/Board.h"
#include "game/core/Random.h"

namespace fangkuai {

/// Keeps the garbage rows that will rise from below: an opponent's attacks, or the supply of a Dig game.
class Garbage {
public:
    static constexpr int mostPerLock = 8;
    static constexpr int mostDigRowsOnBoard = 10;

    /// Waiting rows that have their holes in one column.
    struct Run {
        int rows = 0;
        int hole = 0;
        /// The rows may rise once this time has come, and this many more pieces have locked.
        Duration readyAt{};
        int locksToWait = 0;

        [[nodiscard]] bool isReady(Duration now) const { return readyAt <= now && locksToWait == 0; }
    };

    /// Within an attack, \a holeMoves in a hundred rows have their hole elsewhere than the row before.
    Garbage(std::uint64_t seed, int digRows, int holeMoves = 0);

    void receive(int rows, Duration readyAt);
    void receive(const Run& run) { waiting_.push_back(run); }
    /// Drops all that waits, and draws the holes of later attacks from \a holes.
    void restart(Random holes);
    [[nodiscard]] Random holes() const { return random_; }
    /// Counts a lock toward the rows that wait for one. It comes after that lock's own raiseWaiting().
    void noteLock();
    /// Cancels waiting rows, oldest first, and returns what is left of \a attack.
    int cancel(int attack);
    /// Raises the rows that have waited long enough. Returns false if a cell was pushed off the top.
    bool raiseWaiting(Board& board, Duration now);
    /// Raises Dig rows until the board has its share. Returns false if a cell was pushed off the top.
    bool topUp(Board& board);

    [[nodiscard]] int waitingRows() const;
    /// Returns how many rows raiseWaiting() would raise at \a now.
    [[nodiscard]] int dueRows(Duration now) const;
    [[nodiscard]] int raisedRows() const { return raisedRows_; }

private:
    int holeOtherThan(int hole);

    Random random_;
    std::vector<Run> waiting_;
    int holeMoves_;
    int digRowsToCome_;
    int digHole_;
    int raisedRows_ = 0;
};

} // namespace fangkuai
