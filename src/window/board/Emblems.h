#pragma once

#include "game/core/Medals.h"
#include "window/board/Theme.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace fangkuai {

/// Paints a seal, a little askew within \a square, with \a words cut out of it in the painter's font family.
void paintSeal(QPainter& painter, const QRectF& square, const QString& words, const QColor& colour = vermilion);

/// Paints a medal on its ribbon. Bronze is round, silver has eight sides and gold is a flower, and they bear one, two
/// and three tiles. A medal that is not \a earned is a faint outline.
void paintMedal(QPainter& painter, const QRectF& square, Medal medal, bool earned = true);

} // namespace fangkuai
