#pragma once

#include <QList>

#include <chrono>
#include <optional>
#include <span>

namespace fangkuai {

/// How one figure changed over a series of games, in few enough points to draw at once.
struct Trend {
    static constexpr int mostPoints = 400;
    static constexpr int shortestWindow = 10;

    /// Whether a higher or a lower value is better. A figure that is only a yes or a no has no best value.
    enum class Better : std::uint8_t { Higher, Lower, Neither };

    /// The figure's value in one game.
    struct Sample {
        double value = 0;
        std::chrono::sys_seconds date{};
    };

    /// How things stood after one game.
    struct Point : Sample {
        /// The game's number, counted from 1.
        int game = 0;
        /// The average over the window of games that ends here.
        double average = 0;
        /// The best value up to this game.
        std::optional<double> best{};
    };

    /// The points, oldest first. With more than `mostPoints` games, they are evenly spaced from first to last.
    QList<Point> points;
    /// How many games each average covers. It grows with the number of games, so that the line stays smooth.
    int window = 0;

    /// \a samples must be oldest first.
    static Trend of(std::span<const Sample> samples, Better better);

    [[nodiscard]] int games() const { return points.isEmpty() ? 0 : points.last().game; }
    [[nodiscard]] bool hasEveryGame() const { return points.size() == games(); }
};

} // namespace fangkuai
