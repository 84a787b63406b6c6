#pragma once

#include "data/profile/Statistics.h"

#include <QCoreApplication>

namespace fangkuai {

/// What the figures of a Trend are in.
enum class Unit : std::uint8_t { Points, Milliseconds, Grade, Percent, Rate, Accuracy };

Unit unitOf(Measure measure, Ranking ranking);

/// The words for how a player's games have gone over time.
class InsightTexts {
    Q_DECLARE_TR_FUNCTIONS(InsightTexts)

public:
    static QString title(Measure measure, Ranking ranking);
    /// Why a measure has no games.
    static QString absence(Measure measure, Ranking ranking);
    static QString figure(double value, Unit unit);
    /// The same without the digits that a round number does not need. Empty for a grade that there is not.
    static QString roundFigure(double value, Unit unit);
    /// To follow the average at \a point: how many games it is of.
    static QString averaging(const Trend& trend, const Trend::Point& point);
    static QString best(double value, Unit unit);
    /// Which game it was.
    static QString game(const Trend::Point& point);

    /// What the rates are of, or why there are none.
    static QString basis(const MistakeRates& rates);
    static QString kind(const MistakeRates::Row& row);
    static QString change(MistakeRates::Change change);
};

} // namespace fangkuai
