#pragma once

#include <QColor>
#include <QPen>
#include <QRectF>

class QPainter;

namespace fangkuai {

inline constexpr qreal cornerRadius = 7;

/// Returns the square whose sides are \a half away from \a centre.
QRectF squareAround(QPointF centre, qreal half);
/// Returns a pen with round ends and corners.
QPen roundPen(const QColor& colour, qreal width);
/// Transforms \a painter so that \a square runs from -1 to 1 on both axes, and leaves it antialiased with no pen.
void enterSquare(QPainter& painter, const QRectF& square);

/// Paints a rounded, antialiased box whose border lies inside \a rect.
void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border = Qt::transparent,
              qreal radius = cornerRadius, qreal borderWidth = 1);

/// Paints like paintBox(), but antialiases only the corners. On a 4K card the sides would cost more than the fill.
void paintLargeBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border, qreal radius,
                   int borderWidth);

/// Paints a petal with the current pen. It tumbles as \a turn grows, and so looks narrower and wider by turns.
void paintPetal(QPainter& painter, QPointF centre, qreal size, qreal turn, const QColor& colour);

} // namespace fangkuai
