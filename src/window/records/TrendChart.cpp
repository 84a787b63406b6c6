#include "window/records/TrendChart.h"

#include "window/board/Boxes.h"
#include "window/board/Theme.h"
#include "window/kit/Zoom.h"
#include "window/text/Numbers.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace fangkuai {
namespace {

constexpr int chartGap = 6;

} // namespace

QPointF TrendChart::Plot::at(int game, double figure) const
{
    const double along = games > 1 ? (game - 1.0) / (games - 1) : 0.5;
    return {area.left() + area.width() * along, area.bottom() - area.height() * axis.shareOf(figure)};
}

TrendChart::TrendChart(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TrendChart::setTrend(const Trend& trend, Measure measure, Ranking ranking)
{
    trend_ = trend;
    unit_ = unitOf(measure, ranking);
    setAccessibleName(InsightTexts::title(measure, ranking));
    setAccessibleDescription(trend.points.isEmpty() ? InsightTexts::absence(measure, ranking)
                                                    : figuresAt(trend.points.last()));
    update();
}

bool TrendChart::showsGames() const
{
    return trend_.hasEveryGame() && trend_.points.last().best;
}

QRect TrendChart::inside() const
{
    return rect() - QMargins(10, 7, 10, 5) * zoomOf(this);
}

QFont TrendChart::smallFont() const
{
    return scaled(font(), 0.85);
}

TrendChart::Plot TrendChart::plot() const
{
    QList<double> figures;
    for (const Trend::Point& point : trend_.points)
        figures << point.average << point.best.value_or(point.average) << (showsGames() ? point.value : point.average);
    const auto [low, high] = std::ranges::minmax(figures);

    const QFontMetrics small(smallFont());
    const int gap = zoomed(this, chartGap);
    QRect area = inside() - QMargins(0, 2 * fontMetrics().height() + 2 * gap, gap, small.height() + gap);
    const Axis axis = Axis::covering(low, high, std::min(area.height() / (small.height() + gap / 2), 6), unit_);
    int labelWidth = 0;
    for (int line = 0; line <= axis.steps; ++line)
        labelWidth =
            std::max(labelWidth, small.horizontalAdvance(InsightTexts::roundFigure(axis.figureAt(line), unit_)));
    area.setLeft(area.left() + labelWidth + 2 * gap);
    return {area, axis, trend_.games()};
}

QString TrendChart::figuresAt(const Trend::Point& point) const
{
    const QString average = InsightTexts::figure(point.average, unit_) + ' ' + InsightTexts::averaging(trend_, point);
    return point.best ? average + '\n' + InsightTexts::best(*point.best, unit_) : average;
}

QString TrendChart::tipAt(int x) const
{
    const Plot where = plot();
    const Trend::Point nearest = std::ranges::min(
        trend_.points, {}, [&](const Trend::Point& point) { return std::abs(where.at(point.game, 0).x() - x); });
    const QString own = showsGames() ? " · " + InsightTexts::figure(nearest.value, unit_) : QString();
    return InsightTexts::game(nearest) + own + '\n' + figuresAt(nearest);
}

bool TrendChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || trend_.points.isEmpty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipAt(help->x()), this);
    return true;
}

void TrendChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), palette().color(QPalette::Base), palette().color(QPalette::Mid));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (trend_.points.isEmpty()) {
        painter.drawText(inside(), Qt::AlignLeft, accessibleName());
        painter.drawText(inside(), Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
        return;
    }
    const Plot where = plot();
    paintHeading(painter);
    paintGrid(painter, where);
    paintLines(painter, where);
}

/// Each figure has the colour of its line, which saves a legend.
void TrendChart::paintHeading(QPainter& painter) const
{
    const Trend::Point& latest = trend_.points.last();
    const QRect row = inside();
    const int baseline = row.top() + fontMetrics().ascent();
    const QString best = latest.best ? InsightTexts::best(*latest.best, unit_) : QString();
    if (fontMetrics().horizontalAdvance(accessibleName() + best) + 2 * zoomed(this, chartGap) > row.width())
        painter.setFont(smallFont());
    painter.drawText(row.left(), baseline, accessibleName());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(row.right() - painter.fontMetrics().horizontalAdvance(best), baseline, best);

    const QString average = InsightTexts::figure(latest.average, unit_) + ' ';
    QPoint pen(row.left(), baseline + fontMetrics().height());
    painter.setPen(palette().color(QPalette::Link));
    painter.setFont(scaled(font(), 1.1, QFont::Bold));
    painter.drawText(pen, average);
    pen.rx() += painter.fontMetrics().horizontalAdvance(average);
    painter.setFont(smallFont());
    painter.drawText(
        pen,
        painter.fontMetrics().elidedText(InsightTexts::averaging(trend_, latest), Qt::ElideRight, width() - pen.x()));
}

void TrendChart::paintGrid(QPainter& painter, const Plot& plot) const
{
    painter.setFont(smallFont());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const int gap = zoomed(this, chartGap);
    const int height = painter.fontMetrics().height();
    const QRect lines = plot.area.toRect().adjusted(-gap, 0, gap, 0);
    for (int line = 0; line <= plot.axis.steps; ++line) {
        const double figure = plot.axis.figureAt(line);
        const int y = qRound(plot.at(1, figure).y());
        painter.fillRect(lines.left(), y, lines.width(), 1, withAlpha(palette().color(QPalette::Mid), 0.6));
        painter.drawText(QRect(0, y - height / 2, lines.left() - gap, height), Qt::AlignRight,
                         InsightTexts::roundFigure(figure, unit_));
    }

    const QString first = dayText(trend_.points.first().date);
    const QString last = dayText(trend_.points.last().date);
    QRect dates = inside();
    if (painter.fontMetrics().horizontalAdvance(first + ' ' + last) < lines.width())
        dates.setLeft(lines.left());
    painter.drawText(dates, Qt::AlignBottom | (first == last ? Qt::AlignHCenter : Qt::AlignLeft), first);
    if (first != last)
        painter.drawText(dates, Qt::AlignBottom | Qt::AlignRight, last);
}

void TrendChart::paintLines(QPainter& painter, const Plot& plot) const
{
    QPolygonF games;
    QPolygonF averages;
    QPolygonF bests;
    std::optional<QPointF> record;
    for (const Trend::Point& point : trend_.points) {
        games << plot.at(point.game, point.value);
        averages << plot.at(point.game, point.average);
        if (!point.best)
            continue;
        const QPointF best = plot.at(point.game, *point.best);
        if (record)
            bests << QPointF(best.x(), record->y());
        bests << best;
        if (!record || best.y() != record->y())
            record = best;
    }

    const auto usePen = [&](const QColor& colour, qreal width) {
        painter.setPen(roundPen(colour, width * zoomOf(this)));
    };
    painter.setRenderHint(QPainter::Antialiasing);
    if (showsGames()) {
        const qreal spacing = plot.area.width() / zoomOf(this) / plot.games;
        usePen(withAlpha(palette().color(QPalette::PlaceholderText), spacing < 3 ? 0.4 : 0.75),
               std::clamp(spacing, 2.0, 5.0));
        painter.drawPoints(games);
    }
    usePen(palette().color(QPalette::Text), 1);
    painter.drawPolyline(bests);
    usePen(palette().color(QPalette::Link), 2);
    painter.drawPolyline(averages);
    usePen(palette().color(QPalette::Link), 8);
    painter.drawPoint(averages.last());
    usePen(palette().color(QPalette::Text), 5);
    if (record)
        painter.drawPoint(*record);
}

} // namespace fangkuai

#include "moc_TrendChart.cpp"
