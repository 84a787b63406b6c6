#pragma once

#include "ai/coach/Summary.h"

#include <QList>

#include <span>

namespace fangkuai {

/// How often each kind of mistake was made in the latest games, compared with the games before them.
struct MistakeRates {
    /// A comparison needs at least this many games, and `leastPieces` pieces, in each of the two periods.
    static constexpr int leastGames = 5;
    static constexpr int leastPieces = 200;
    static constexpr int mostGamesLately = 30;
    static constexpr int mostGamesEarlier = 100;

    /// A change is Unclear if chance alone could well explain it.
    enum class Change : std::uint8_t { Unclear, Rarer, Commoner };

    struct Row {
        /// The kind of mistake, or nothing in the row that sums all kinds.
        std::optional<coach::Reason> reason;
        /// The mistakes for each 100 pieces, in the earlier and in the latest games.
        double earlier = 0;
        double lately = 0;
        Change change = Change::Unclear;
    };

    /// This is 0 while there is too little to compare, and all games then count toward `gamesLately`.
    int gamesEarlier = 0;
    int gamesLately = 0;
    /// The sum of all kinds, then each kind that occurred, the commonest lately first. Without games it is empty.
    QList<Row> rows;

    /// \a reviews must be oldest first, and each must have at least one move.
    static MistakeRates of(std::span<const coach::Summary> reviews);
};

} // namespace fangkuai
