#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

// The seven-segment figures of an LCD.
namespace fangkuai {

/// Digits and the dash have; other characters are left to a font.
bool hasSegments(QChar character);
/// The box of one figure with the gap after it, where a font would have \a pixelSize.
QSize segmentBox(int pixelSize);
/// The segments that are not lit show faintly.
void paintSegments(QPainter& painter, const QRectF& box, QChar character, const QColor& ink);

} // namespace fangkuai
