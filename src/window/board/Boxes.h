#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace fangkuai {

inline constexpr qreal cornerRadius = 7;

/// A rounded, antialiased box whose border lies inside \a rect.
void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border = Qt::transparent,
              qreal radius = cornerRadius, qreal borderWidth = 1);

/// The same, but it antialiases only the corners: along the sides of a 4K card that costs more than the fill.
void paintLargeBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border, qreal radius,
                   int borderWidth);

/// One sweep of a broad brush that runs dry in its last fifth, drawn as far as \a share of the way.
void paintSwash(QPainter& painter, const QRectF& area, const QColor& ink, qreal share = 1);

} // namespace fangkuai
