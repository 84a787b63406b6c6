#pragma once

#include "window/dialogs/Axis.h"

#include <QWidget>

namespace fangkuai {

/// One measure from the oldest game to the newest, evenly spaced: its recent average, its best so far and, while
/// they are few, the games themselves.
class TrendChart : public QWidget {
    Q_OBJECT

public:
    explicit TrendChart(QWidget* parent = nullptr);

    /// Also sets the accessible name and description.
    void setTrend(const Trend& trend, Measure measure, Ranking ranking);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where things go at the present size.
    struct Plot {
        QRectF area;
        Axis axis;
        int games = 0;

        [[nodiscard]] QPointF at(int game, double figure) const;
    };

    [[nodiscard]] bool showsGames() const;
    [[nodiscard]] QRect inside() const;
    [[nodiscard]] QFont smallFont() const;
    [[nodiscard]] Plot plot() const;
    /// The average, and on a second line the best if there is one.
    [[nodiscard]] QString figuresAt(const Trend::Point& point) const;
    [[nodiscard]] QString tipAt(int x) const;
    void paintHeading(QPainter& painter) const;
    void paintGrid(QPainter& painter, const Plot& plot) const;
    void paintLines(QPainter& painter, const Plot& plot) const;

    Trend trend_;
    Unit unit_ = Unit::Points;
};

} // namespace fangkuai
