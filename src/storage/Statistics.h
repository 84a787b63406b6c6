#pragma once

#include "storage/Result.h"

#include <QMap>

namespace fangkuai {

/// What the history comes to. It stays small enough to draw at once, however many games were played.
struct Statistics {
    static constexpr int mostPoints = 200;

    /// The results of one table that count, over time.
    struct Progress {
        int games = 0;
        int counted = 0;
        /// As Result::figure() gives them, oldest first. Each is the mean of gamesPerPoint games; the last may be
        /// of fewer.
        QList<qint64> points;
        int gamesPerPoint = 1;
        qint64 best = 0;
        qsizetype pointOfBest = 0;
        std::chrono::sys_seconds firstDate{};
        std::chrono::sys_seconds lastDate{};
    };

    qint64 games = 0;
    qint64 pieces = 0;
    qint64 lines = 0;
    Millis time{};
    QMap<Table, Progress> tables;

    /// \a history is oldest first.
    static Statistics of(const QList<Result>& history);
};

} // namespace fangkuai
