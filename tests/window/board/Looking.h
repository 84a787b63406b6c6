#pragma once

#include "window/board/Theme.h"

#include <QImage>

// Ways to look at a picture.
namespace fangkuai::test {

QList<Theme> allThemes();
/// The two images must have the same size, and 32 bits to the pixel.
QRect boundsOfDifference(const QImage& a, const QImage& b);
/// Returns the contrast ratio as WCAG defines it.
qreal contrastOf(const QColor& a, const QColor& b);

} // namespace fangkuai::test
