#pragma once

#include "game/core/Medals.h"
#include "window/board/Theme.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace fangkuai {

/// Paints a seal, a little askew within \a square, with \a words cut out of it in the painter's font family.
void paintSeal(QPainter& painter, const QRectF& square, const QString& words, const QColor& colour = vermilion);

/// Paints \a all stars from the left end of \a line, as high as that is. Those not \a earned are only an \a outline.
void paintStars(QPainter& painter, const QRectF& line, int earned, int all, const QColor& outline = {});

/// Paints a medal on its ribbon. Each has a rim of its own, and one tile more than the medal below it, so that
/// colour is never needed to tell them apart. A medal that is not \a earned is a faint outline.
void paintMedal(QPainter& painter, const QRectF& square, Medal medal, bool earned = true);

} // namespace fangkuai
