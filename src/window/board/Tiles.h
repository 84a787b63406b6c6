#pragma once

#include "window/board/Scene.h"
#include "window/board/Theme.h"

#include <QHash>
#include <QImage>

namespace fangkuai {

/// Draws \a tile into \a square, over whatever is there.
void paintTile(QPainter& painter, const QRectF& square, Tile tile, const Theme& theme);

/// Returns a picture of \a tile on the colour of the well.
QImage tileInWell(Tile tile, int size, const Theme& theme);

/// Caches tiles at their exact size in device pixels, because copying one is a hundred times cheaper than drawing it.
class TileCache {
public:
    /// Returns an image of \a tile on a transparent background.
    const QImage& image(Tile tile, int size, const Theme& theme);
    void clear() { images_.clear(); }

private:
    QHash<quint64, QImage> images_;
};

} // namespace fangkuai
