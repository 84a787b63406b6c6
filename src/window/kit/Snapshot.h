#pragma once

#include "game/core/Medals.h"
#include "window/board/Scene.h"
#include "window/board/Theme.h"

#include <QImage>
#include <QPixmap>

namespace fangkuai {

/// Just the field of \a scene in its frame, on a clear ground, with cells of \a cell pixels.
QImage fieldPicture(Scene scene, int cell, const Theme& theme);
/// \a side pixels square, on a clear ground.
QPixmap medalPicture(Medal medal, int side, qreal pixelRatio, bool earned = true);

} // namespace fangkuai
