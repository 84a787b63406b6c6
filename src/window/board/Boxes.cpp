#include "window/board/Boxes.h"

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

} // namespace fangkuai
