#pragma once

#include <QPixmap>

#include <functional>

namespace fangkuai {

/// Returns a square picture with a transparent ground, and calls \a paint only if the picture is not in the cache. The
/// \a key must name all that \a paint depends on, apart from the size.
QPixmap cachedPicture(const QString& key, int side, qreal pixelRatio,
                      const std::function<void(QPainter& painter, const QRect& square)>& paint);

/// Returns what paintSeal() would paint with this \a font.
QPixmap cachedSeal(const QString& words, const QColor& colour, const QFont& font, int side, qreal pixelRatio);

} // namespace fangkuai
