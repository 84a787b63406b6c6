#pragma once

#include "ai/coach/Summary.h"

#include <QList>

#include <span>

namespace fangkuai {

/// How often each kind of mistake was made lately, against the games before.
struct MistakeRates {
    /// For a comparison, each side needs as many.
    static constexpr int leastGames = 5;
    static constexpr int leastPieces = 200;
    static constexpr int mostGamesLately = 30;
    static constexpr int mostGamesEarlier = 100;

    /// Unclear is what chance alone might well have brought.
    enum class Change : std::uint8_t { Unclear, Rarer, Commoner };

    struct Row {
        /// None for all kinds together.
        std::optional<coach::Reason> reason;
        /// Both for each 100 pieces.
        double earlier = 0;
        double lately = 0;
        Change change = Change::Unclear;
    };

    /// 0 while there is too little to compare. All games then count as lately.
    int gamesEarlier = 0;
    int gamesLately = 0;
    /// All kinds together, then each that was made, the commonest lately first. Empty without games.
    QList<Row> rows;

    /// \a reviews are oldest first, and each has moves.
    static MistakeRates of(std::span<const coach::Summary> reviews);
};

} // namespace fangkuai
