#pragma once

#include "game/core/Zodiac.h"

#include <QRectF>

class QPainter;

namespace fangkuai {

/// Paints the face of \a animal, on a disc that fills \a square.
void paintAnimal(QPainter& painter, const QRectF& square, Animal animal);

} // namespace fangkuai
