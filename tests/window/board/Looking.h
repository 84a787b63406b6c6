#pragma once

#include "window/board/Theme.h"

#include <QImage>

// Ways to look at a picture.
namespace fangkuai::test {

QList<Theme> allThemes();
/// Of two images of one size, with 32 bits to the pixel.
QRect boundsOfDifference(const QImage& a, const QImage& b);
/// As WCAG defines it.
qreal contrastOf(const QColor& a, const QColor& b);

} // namespace fangkuai::test
