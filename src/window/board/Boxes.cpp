#include "window/board/Boxes.h"

#include "window/board/Jitter.h"

#include <QPainter>
#include <QtMath>

namespace fangkuai {

QRectF squareAround(QPointF centre, qreal half)
{
    return QRectF(centre, QSizeF()) + QMarginsF(half, half, half, half);
}

QPen roundPen(const QColor& colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void enterSquare(QPainter& painter, const QRectF& square)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(square.width() / 2, square.height() / 2);
    painter.setPen(Qt::NoPen);
}

void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border, qreal radius,
              qreal borderWidth)
{
    const bool bordered = border.alpha() > 0;
    const qreal inset = bordered ? borderWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(bordered ? QPen(border, borderWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintLargeBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border, qreal radius,
                   int borderWidth)
{
    const int reach = qCeil(radius) + borderWidth;
    if (std::min(rect.width(), rect.height()) <= 2 * reach) {
        paintBox(painter, rect, fill, border, radius, borderWidth);
        return;
    }
    QRegion straight = rect;
    for (const int right : {0, 1}) {
        for (const int bottom : {0, 1}) {
            const auto inCorner = [&](int size) {
                return QRect(rect.left() + right * (rect.width() - size), rect.top() + bottom * (rect.height() - size),
                             size, size);
            };
            painter.save();
            painter.setClipRect(inCorner(reach), Qt::IntersectClip);
            paintBox(painter, inCorner(2 * reach), fill, border, radius, borderWidth);
            painter.restore();
            straight -= inCorner(reach);
        }
    }
    const QRect inside = rect - borderWidth * QMargins(1, 1, 1, 1);
    for (const QRect& part : straight - inside)
        painter.fillRect(part, border);
    for (const QRect& part : fill.alpha() > 0 ? straight & inside : QRegion())
        painter.fillRect(part, fill);
}

void paintPetal(QPainter& painter, QPointF centre, qreal size, qreal turn, const QColor& colour)
{
    const QPointF along = QPointF(std::cos(turn), std::sin(turn)) * size;
    const QPointF out = QPointF(-along.y(), along.x()) * (0.42 + 0.22 * std::cos(2.3 * turn));
    const std::array outline{centre - along,
                             centre - along * 0.3 + out * 0.8,
                             centre + along * 0.35 + out,
                             centre + along * 0.85 + out * 0.5,
                             centre + along * 0.85 - out * 0.5,
                             centre + along * 0.35 - out,
                             centre - along * 0.3 - out * 0.8};
    painter.setBrush(colour);
    painter.drawConvexPolygon(outline.data(), outline.size());
}

void paintBrushSweep(QPainter& painter, const QRectF& area, const QColor& ink, qreal share)
{
    constexpr int bristles = 15;
    const qreal pitch = area.height() / bristles;
    Jitter jitter(2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (int bristle = 0; bristle < bristles; ++bristle) {
        const qreal off = 2.0 * bristle / (bristles - 1) - 1;
        const qreal from = area.left() + area.width() * (0.045 * off * off - 0.02 * off + jitter.between(0, 0.02));
        const qreal length = (area.right() - from) * (jitter.between(0.9, 1) - 0.05 * off * off) * share;
        const qreal y = area.top() + (bristle + 0.5) * pitch;
        const qreal dry = from + length * 0.88;
        const std::array outline{QPointF(from, y + pitch * 0.4), QPointF(from + pitch, y - pitch * 0.4),
                                 QPointF(dry, y - pitch * 1.3),  QPointF(from + length, y - pitch),
                                 QPointF(dry, y + pitch * 0.3),  QPointF(from + pitch, y + pitch * 1.2)};
        painter.drawConvexPolygon(outline.data(), outline.size());
    }
    painter.restore();
}

} // namespace fangkuai
