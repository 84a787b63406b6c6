#pragma once

#include "game/core/Board.h"
#include "game/core/Random.h"

namespace fangkuai {

/// Keeps the garbage rows that will rise from below: an opponent's attacks, or the supply of a Dig game.
class Garbage {
public:
    static constexpr Millis delay{500};
    static constexpr int mostPerLock = 8;
    static constexpr int mostDigRowsOnBoard = 10;

    Garbage(std::uint64_t seed, int digRows);

    void receive(int rows, Duration now);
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
    struct Attack {
        int rows;
        int hole;
        Duration readyAt;
    };

    Random random_;
    std::vector<Attack> waiting_;
    int digRowsToCome_;
    int digHole_;
    int raisedRows_ = 0;
};

} // namespace fangkuai
