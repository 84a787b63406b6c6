#pragma once

#include "data/profile/Result.h"
#include "window/board/Scene.h"
#include "window/text/GameFace.h"

namespace fangkuai {

/// Reads off one seat of a match the figures that its game shows beside the board.
class Gauges {
    Q_DECLARE_TR_FUNCTIONS(Gauges)

public:
    /// The value of a figure that has none.
    static constexpr QChar nothingYet = u'–';

    /// \a record is the result to beat. Both must outlive this.
    Gauges(const Match& match, Seat seat, const std::optional<Result>& record);

    /// Those of the game's face, and the level wherever it rises.
    [[nodiscard]] QList<Figure> figures() const;
    [[nodiscard]] QList<Figure> sections() const;

private:
    [[nodiscard]] Figure read(Gauge gauge) const;
    [[nodiscard]] QString levelText() const;
    [[nodiscard]] Figure linesToGoal() const;
    [[nodiscard]] Figure roundsWon() const;
    [[nodiscard]] Figure timeLeft() const;
    [[nodiscard]] Figure lead() const;
    [[nodiscard]] Figure best() const;

    const Match& match_;
    Seat seat_;
    const Game& game_;
    const std::optional<Result>& record_;
};

} // namespace fangkuai
