#pragma once

#include "data/profile/Statistics.h"

#include <QCoreApplication>

namespace fangkuai {

/// The unit of the figures in a Trend.
enum class Unit : std::uint8_t { Points, Milliseconds, Grade, Percent, Rate, Accuracy };

Unit unitOf(Measure measure, Ranking ranking);

/// Puts into words how a player's games have gone over time.
class InsightTexts {
    Q_DECLARE_TR_FUNCTIONS(InsightTexts)

public:
    static QString title(Measure measure, Ranking ranking);
    /// Explains why there are no games to show for \a measure.
    static QString absence(Measure measure, Ranking ranking);
    static QString figure(double value, Unit unit);
    /// Works like figure(), but with fewer digits, for a round number. Returns an empty string for a grade above GM.
    static QString roundFigure(double value, Unit unit);
    /// Says how many games the average at \a point covers.
    static QString averaging(const Trend& trend, const Trend::Point& point);
    static QString best(double value, Unit unit);
    /// Returns the number and the date of the game at \a point.
    static QString game(const Trend::Point& point);

    /// Says which games the rates come from, or why there are none.
    static QString basis(const MistakeRates& rates);
    static QString kind(const MistakeRates::Row& row);
    static QString change(MistakeRates::Change change);
};

} // namespace fangkuai
