#pragma once

#include "game/core/Medals.h"
#include "window/board/Scene.h"
#include "window/board/Theme.h"

#include <QImage>
#include <QPixmap>

namespace fangkuai {

/// Paints only the field of \a scene and its frame, on a transparent background, with cells of \a cell pixels.
QImage fieldPicture(Scene scene, int cell, const Theme& theme);
/// Paints a medal in a square of \a side pixels, on a transparent background.
QPixmap medalPicture(Medal medal, int side, qreal pixelRatio, bool earned = true);

} // namespace fangkuai
