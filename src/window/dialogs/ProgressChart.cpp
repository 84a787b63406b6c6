#include "window/dialogs/ProgressChart.h"

#include "view/Boxes.h"

#include <QPainter>

#include <cmath>

namespace fangkuai {
namespace {

constexpr int gridLines = 4;
constexpr int margin = 16;

/// The least of 1, 2, 5, 10, 20... at which the grid reaches above \a highest.
qint64 gridStepFor(qint64 highest)
{
    for (qint64 decade = 1;; decade *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (decade * digit > highest / gridLines)
                return decade * digit;
        }
    }
}

} // namespace

void ProgressChart::setSeries(Series series)
{
    series_ = std::move(series);
    update();
}

void ProgressChart::setPlaceholder(const QString& text)
{
    placeholder_ = text;
    update();
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), palette().color(QPalette::Base), palette().color(QPalette::Mid));
    const QColor dim = palette().color(QPalette::PlaceholderText);
    painter.setPen(dim);
    const QList<qint64>& values = series_.values;
    if (values.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }

    const qint64 step = gridStepFor(std::max(std::ranges::max(values), series_.best));
    const int lineHeight = fontMetrics().height();
    int axisWidth = 0;
    for (int line = 0; line <= gridLines; ++line)
        axisWidth = std::max(axisWidth, fontMetrics().horizontalAdvance(series_.textOf(line * step)));
    const QRectF plot = rect() - QMargins(axisWidth + 2 * margin, 2 * margin, 2 * margin, lineHeight + 2 * margin);
    const auto yOf = [&](qint64 value) {
        return plot.bottom() - plot.height() * static_cast<qreal>(value) / static_cast<qreal>(step * gridLines);
    };
    for (int line = 0; line <= gridLines; ++line) {
        const int y = qRound(yOf(line * step));
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), palette().mid());
        painter.drawText(QRect(0, y - lineHeight / 2, axisWidth + margin, lineHeight), Qt::AlignRight,
                         series_.textOf(line * step));
    }
    const QRectF dates(plot.left(), plot.bottom() + margin / 2.0, plot.width(), lineHeight);
    painter.drawText(dates, Qt::AlignLeft, series_.firstDate);
    painter.drawText(dates, Qt::AlignHCenter, series_.caption);
    painter.drawText(dates, Qt::AlignRight, series_.lastDate);

    QPolygonF points;
    const qreal spacing = plot.width() / static_cast<qreal>(values.size());
    for (const qint64 value : values)
        points.append({plot.left() + spacing * (static_cast<qreal>(points.size()) + 0.5), yOf(value)});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPolyline(points);
    painter.setPen(QPen(palette().text(), std::clamp(spacing / 2, 2.0, 6.0), Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(points);
    paintBest(painter, plot, {points[series_.indexOfBest].x(), yOf(series_.best)});
}

void ProgressChart::paintBest(QPainter& painter, const QRectF& plot, QPointF point) const
{
    const QColor accent = palette().color(QPalette::Highlight);
    painter.setPen(QPen(accent, 1, Qt::DashLine));
    painter.drawLine(QLineF(plot.left(), point.y(), plot.right(), point.y()));
    painter.setPen(QPen(accent, 12, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(point);

    const QString text = tr("Best %1").arg(series_.textOf(series_.best));
    QRectF label(0, 0, fontMetrics().horizontalAdvance(text) + margin, fontMetrics().height() + 4);
    label.moveCenter(point - QPointF(0, label.height()));
    label.moveRight(std::min(label.right(), qreal(width() - 4)));
    paintBox(painter, label, accent);
    painter.setPen(palette().color(QPalette::HighlightedText));
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace fangkuai
