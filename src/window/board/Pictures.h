#pragma once

#include "window/board/Theme.h"

#include <QRect>
#include <QStringList>

class QPainter;

namespace fangkuai {

/// Draws rows of piece letters as tiles, as large as fit \a area and centred in it. A small letter is a ghost.
void paintMosaic(QPainter& painter, const QRect& area, const QStringList& rows, const Theme& theme);

/// Paints the characters 方块 in 17 by 7 tiles, as large as fit \a area.
void paintLogo(QPainter& painter, const QRect& area, const Theme& theme);

void paintIcon(QPainter& painter, const QRectF& square);

} // namespace fangkuai
