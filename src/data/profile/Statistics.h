#pragma once

#include "data/profile/MistakeRates.h"
#include "data/profile/Result.h"
#include "data/profile/Trend.h"

#include <QMap>

namespace fangkuai {

/// A figure that is charted over time.
enum class Measure : std::uint8_t {
    Result,   ///< Result::figure(). Where wins are counted, it is 100 for a win and 0 for a loss.
    Speed,    ///< Pieces a second.
    Keys,     ///< Key presses for each piece.
    Accuracy, ///< The coach's accuracy, from 0 to 100.
    Rounds,   ///< For a round of an imported match, 100 if it was won and otherwise 0.
    Attack,   ///< Rows of attack a minute, in a round of an imported match.
};
inline constexpr std::array allMeasures{Measure::Result,   Measure::Speed,  Measure::Keys,
                                        Measure::Accuracy, Measure::Rounds, Measure::Attack};

/// The totals and trends of the history. They stay small enough to draw at once, however many games were played.
struct Statistics {
    /// A game that was lost in fewer pieces, or without clearing a row, says nothing about the player's skill.
    static constexpr int leastPieces = 20;

    /// The statistics of one table. Its trends and mistakes cover ranked games, and matches for any number of rounds.
    struct Insights {
        int games = 0;
        int wins = 0;
        /// The games whose accuracy and mistakes do not count, because a later coach has reviewed others.
        int reviewsLeftOut = 0;
        /// The trend of each Measure, in that enum's order.
        std::array<Trend, allMeasures.size()> trends{};
        MistakeRates mistakes{};

        [[nodiscard]] bool hasTrend() const;
    };

    qint64 games = 0;
    qint64 pieces = 0;
    qint64 lines = 0;
    Millis time{};
    QMap<Table, Insights> tables;
    /// The games that were played elsewhere. The totals above leave them out. They are kept apart by the
    /// name that the player had claimed, so that a wrong claim can be taken back.
    QMap<QString, Insights> imported;

    [[nodiscard]] Insights importedAs(const QString& name) const;

    /// \a history must be oldest first.
    static Statistics of(const QList<Result>& history);
};

} // namespace fangkuai
