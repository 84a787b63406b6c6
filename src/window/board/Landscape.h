#pragma once

#include "window/board/Theme.h"

#include <QRect>

class QPainter;

namespace fangkuai {

/// Fills \a area with hills and water in ink wash, whose season turns with \a level; or with the plain ground of a
/// theme that has no scenery. The theme's text and dim text are readable on the upper two thirds. Any thread may call
/// it.
void paintLandscape(QPainter& painter, const QRect& area, const Theme& theme, int level);

} // namespace fangkuai
