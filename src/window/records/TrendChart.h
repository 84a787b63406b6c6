#pragma once

#include "window/records/Axis.h"

#include <QWidget>

namespace fangkuai {

/// `TrendChart` plots one measure from the oldest game to the newest, evenly spaced. It shows the recent average, the
/// best so far and, while they are few, the games themselves.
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
    /// A `Plot` maps games and figures to points at the chart's present size.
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
    /// Returns the average at \a point as text, with the best on a second line if there is one.
    [[nodiscard]] QString figuresAt(const Trend::Point& point) const;
    [[nodiscard]] QString tipAt(int x) const;
    void paintHeading(QPainter& painter) const;
    void paintGrid(QPainter& painter, const Plot& plot) const;
    void paintLines(QPainter& painter, const Plot& plot) const;

    Trend trend_;
    Unit unit_ = Unit::Points;
};

} // namespace fangkuai
