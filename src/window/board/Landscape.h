#pragma once

#include "window/board/Theme.h"
#include "window/board/Vista.h"

#include <QRect>

class QPainter;

namespace fangkuai {

/// Fills \a area with hills and water in ink wash, or with the painting of a place. A theme without scenery gets its
/// plain background. The theme's text and dim text are readable on the upper two thirds. Any thread may call this.
void paintLandscape(QPainter& painter, const QRect& area, const Theme& theme, Vista vista);

} // namespace fangkuai
