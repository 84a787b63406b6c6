#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

// These functions draw the seven-segment digits of an LCD.
namespace fangkuai {

/// Only digits and the dash have segments. Other characters are left to a font.
bool hasSegments(QChar character);
/// Returns the size of one digit with the gap after it, to match a font of \a pixelSize.
QSize segmentBox(int pixelSize);
/// The segments that are not lit show faintly.
void paintSegments(QPainter& painter, const QRectF& box, QChar character, const QColor& ink);

} // namespace fangkuai
