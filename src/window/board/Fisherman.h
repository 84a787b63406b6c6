#pragma once

#include <QRectF>

class QPainter;

namespace fangkuai {

/// Paints the head and shoulders of the fisherman, on a disc that fills \a square.
void paintFisherman(QPainter& painter, const QRectF& square);

/// Paints the fisherman's boat, heading right, with a child for each of its one or two \a passengers. The waterline is
/// the bottom of \a area, which is half again as wide as it is high.
void paintFerry(QPainter& painter, const QRectF& area, int passengers);

} // namespace fangkuai
