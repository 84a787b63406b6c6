#pragma once

#include "game/core/Place.h"

#include <QRect>

class QPainter;

namespace fangkuai {

/// In every place, open water runs from this share of the height down to the bottom edge.
inline constexpr qreal riverLine = 0.7;

/// Fills \a area with the painting of \a place. Any thread may call this.
void paintPlace(QPainter& painter, const QRect& area, Place place);

} // namespace fangkuai
