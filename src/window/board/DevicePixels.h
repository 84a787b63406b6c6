#pragma once

#include <QRegion>

class QPainter;

namespace fangkuai {

/// From now on a unit of \a painter is one device pixel, counted from a whole one: images are copied, never scaled.
void useDevicePixels(QPainter& painter);

/// At a fractional scale a widget does not begin on a device pixel, so each rectangle gets one to spare.
QRegion rescaled(const QRegion& region, qreal factor);

} // namespace fangkuai
