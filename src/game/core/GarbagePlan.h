#pragma once

#include "game/core/Board.h"

namespace fangkuai {

/// Says how a game for one makes garbage of its own.
struct GarbageFeed {
    static constexpr Range<int> secondsRange{0, 120};
    static constexpr Range<int> rowsRange{1, 20};
    static constexpr Range<int> shareRange{0, 200};
    static constexpr Range<int> holeMovesRange{0, 100};

    /// The time between attacks. With zero, none come by the clock.
    std::chrono::seconds every{};
    /// The size of each attack that the clock or the player's key sends.
    int rows = 4;
    /// How many of a hundred rows that the player sends come back.
    int share = 0;
    /// Within an attack, this many of a hundred rows have their hole elsewhere than the row before.
    int holeMoves = 0;

    /// Whether garbage comes without the player asking for it.
    [[nodiscard]] bool isOn() const { return every.count() > 0 || share > 0; }
    [[nodiscard]] bool isValid() const
    {
        return secondsRange.contains(static_cast<int>(every.count())) && rowsRange.contains(rows)
            && shareRange.contains(share) && holeMovesRange.contains(holeMoves);
    }

    friend bool operator==(const GarbageFeed&, const GarbageFeed&) = default;
};

/// Garbage that is tied to the player's pieces, so that it comes as it did in a recorded game at any pace.
struct PlannedAttack {
    static constexpr Range<int> piecesRange{0, 9999};
    static constexpr Range<int> rowsRange{1, 255};

    /// The rows join the waiting garbage once this many pieces have locked.
    int afterPieces = 0;
    /// How many more pieces lock before the one at which the rows may rise.
    int locksToWait = 0;
    int rows = 1;
    int hole = 0;

    [[nodiscard]] bool isValid() const
    {
        return piecesRange.contains(afterPieces) && piecesRange.contains(locksToWait) && rowsRange.contains(rows)
            && Board::contains({hole, 0});
    }

    friend bool operator==(const PlannedAttack&, const PlannedAttack&) = default;
};

} // namespace fangkuai
