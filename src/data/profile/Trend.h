#pragma once

#include <QList>

#include <chrono>
#include <optional>
#include <span>

namespace fangkuai {

/// One figure of a run of games, in few enough points to draw at once.
struct Trend {
    static constexpr int mostPoints = 400;
    static constexpr int shortestWindow = 10;

    /// Which way a best lies. A figure that is only a yes or a no has none.
    enum class Better : std::uint8_t { Higher, Lower, Neither };

    /// Of one game.
    struct Sample {
        double value = 0;
        std::chrono::sys_seconds date{};
    };

    /// How things stood after one game.
    struct Point : Sample {
        /// From 1.
        int game = 0;
        /// Of the window that ends here.
        double average = 0;
        /// So far.
        std::optional<double> best{};
    };

    /// Oldest first. Of more than mostPoints games, the first, the last and evenly spaced ones between.
    QList<Point> points;
    /// How many games an average is of, once there are as many. It grows with the years, so the line stays smooth.
    int window = 0;

    /// \a samples are oldest first.
    static Trend of(std::span<const Sample> samples, Better better);

    [[nodiscard]] int games() const { return points.isEmpty() ? 0 : points.last().game; }
    [[nodiscard]] bool hasEveryGame() const { return points.size() == games(); }
};

} // namespace fangkuai
