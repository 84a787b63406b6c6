#pragma once

#include "data/profile/MistakeRates.h"
#include "data/profile/Result.h"
#include "data/profile/Trend.h"

#include <QMap>

namespace fangkuai {

/// What is followed over time.
enum class Measure : std::uint8_t {
    Result,   ///< As Result::figure() gives it. Where wins are counted, 100 for a win and 0 for a loss.
    Speed,    ///< Pieces a second.
    Keys,     ///< For each piece.
    Accuracy, ///< From 0 to 100.
};
inline constexpr std::array allMeasures{Measure::Result, Measure::Speed, Measure::Keys, Measure::Accuracy};

/// What the history comes to. It stays small enough to draw at once, however many games were played.
struct Statistics {
    /// A game that was lost sooner, or without a cleared row, tells nothing of how one plays.
    static constexpr int leastPieces = 20;

    /// Of one table. Its trends and mistakes are of ranked games, and of matches for any number of rounds.
    struct Insights {
        int games = 0;
        int wins = 0;
        /// By Measure.
        std::array<Trend, allMeasures.size()> trends{};
        MistakeRates mistakes{};

        [[nodiscard]] bool hasTrend() const;
    };

    qint64 games = 0;
    qint64 pieces = 0;
    qint64 lines = 0;
    Millis time{};
    QMap<Table, Insights> tables;

    /// \a history is oldest first.
    static Statistics of(const QList<Result>& history);
};

} // namespace fangkuai
