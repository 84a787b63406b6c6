#pragma once

#include "data/profile/Result.h"
#include "window/board/Scene.h"
#include "window/text/GameFace.h"

namespace fangkuai {

/// Computes the figures that are shown beside the board of one seat.
class Gauges {
    Q_DECLARE_TR_FUNCTIONS(Gauges)

public:
    /// This dash is shown for a figure that has no value yet.
    static constexpr QChar nothingYet = u'–';

    /// \a record is the result to beat. It and \a match must outlive this object.
    Gauges(const Match& match, Seat seat, const std::optional<Result>& record);

    /// Returns the figures that the game's GameFace lists, and adds the level if it rises in this game.
    [[nodiscard]] QList<Figure> figures(bool withDetails = false) const;
    /// Returns the figures that say what the player is trying for: their best, and the target beyond it.
    [[nodiscard]] QList<Figure> goals() const;
    [[nodiscard]] QList<Figure> sections() const;
    [[nodiscard]] Figure read(Gauge gauge) const;

    static Figure pace(int pieces, Duration time);
    static Figure attackRate(int rows, Duration time);
    static Figure backToBack(const Chain& chain);

private:
    [[nodiscard]] SeatTotals totals() const;

    [[nodiscard]] QString levelText() const;
    [[nodiscard]] Figure linesToGoal() const;
    [[nodiscard]] Figure roundsWon() const;
    [[nodiscard]] Figure timeLeft() const;
    [[nodiscard]] Figure lead() const;
    [[nodiscard]] Figure best() const;
    [[nodiscard]] Figure scoreToReach() const;
    [[nodiscard]] std::optional<qint64> recordFigure() const;

    const Match& match_;
    Seat seat_;
    const Game& game_;
    const std::optional<Result>& record_;
};

} // namespace fangkuai
