#pragma once

#include <QRectF>

class QPainter;

namespace fangkuai {

/// Paints a lit paper lantern that fills \a square.
void paintLantern(QPainter& painter, const QRectF& square);

} // namespace fangkuai
