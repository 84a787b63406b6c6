#pragma once

#include <QRegion>

class QPainter;

namespace fangkuai {

/// Makes one unit of \a painter exactly one device pixel, on the pixel grid, so that images are copied and not scaled.
void useDevicePixels(QPainter& painter);

/// Scales \a region with a pixel to spare on all sides, since at a fractional scale a widget begins between pixels.
QRegion rescaled(const QRegion& region, qreal factor);

} // namespace fangkuai
