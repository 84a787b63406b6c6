#pragma once

#include "window/board/Theme.h"

#include <QRectF>

class QPainter;

namespace fangkuai {

// These functions paint what may lie on the face of a tile. The painter must be antialiased.

void paintOrnament(QPainter& painter, const QRectF& face, const QColor& glaze, BlockStyle style);
/// In a plain theme the lantern is only a shape, in the theme's own colours.
void paintLanternTile(QPainter& painter, const QRectF& face, const Theme& theme);
void paintRipple(QPainter& painter, const QRectF& face, const Theme& theme);
void paintDot(QPainter& painter, const QRectF& face, const QColor& colour, const Theme& theme);

} // namespace fangkuai
