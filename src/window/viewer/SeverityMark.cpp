#include "window/viewer/SeverityMark.h"

#include "window/board/Theme.h"

#include <QPainter>

namespace fangkuai {
namespace {

QColor inkOf(coach::Severity severity, const Theme& theme)
{
    constexpr std::array<QRgb, 3> onDark{0x74bdf5, 0xf5c04e, 0xff6468};
    constexpr std::array<QRgb, 3> onLight{0x1c68ad, 0xb36b00, 0xbd1a24};
    if (theme.isLcd())
        return theme.text;
    return (theme.card.lightness() < 128 ? onDark : onLight)[indexOf(severity)];
}

} // namespace

void paintSeverity(QPainter& painter, const QRectF& square, coach::Severity severity, const Theme& theme)
{
    const qreal unit = square.width();
    const auto at = [&](qreal x, qreal y) { return square.topLeft() + QPointF(x, y) * unit; };
    const QColor ink = inkOf(severity, theme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.card, unit * 0.06)); // The outline separates marks that overlap.
    painter.setBrush(ink);
    switch (severity) {
    case coach::Severity::Inaccuracy:
        painter.setPen(QPen(ink, unit * 0.15));
        painter.setBrush(theme.card);
        painter.drawEllipse(square.center(), unit * 0.25, unit * 0.25);
        break;
    case coach::Severity::Mistake:
        painter.drawPolygon(QPolygonF{at(0.5, 0.06), at(0.95, 0.86), at(0.05, 0.86)});
        break;
    case coach::Severity::Blunder:
        painter.drawPolygon(QPolygonF{at(0.5, 0), at(1, 0.5), at(0.5, 1), at(0, 0.5)});
        break;
    }
    painter.restore();
}

QIcon severityIcon(coach::Severity severity, const Theme& theme)
{
    // The picture is large enough for any zoom, and QIcon scales it down.
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintSeverity(painter, QRectF(picture.rect()) - QMarginsF(6, 6, 6, 6), severity, theme);
    painter.end();
    return picture;
}

} // namespace fangkuai
