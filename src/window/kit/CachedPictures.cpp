#include "window/kit/CachedPictures.h"

#include "window/board/Emblems.h"

#include <QPainter>
#include <QPixmapCache>

namespace fangkuai {

QPixmap cachedPicture(const QString& key, int side, qreal pixelRatio,
                      const std::function<void(QPainter& painter, const QRect& square)>& paint)
{
    const QString wholeKey = QStringLiteral("%1 %2 ").arg(side).arg(pixelRatio) + key;
    QPixmap picture;
    if (side <= 0 || QPixmapCache::find(wholeKey, &picture))
        return picture;
    picture = QPixmap(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(painter, {0, 0, side, side});
    painter.end();
    QPixmapCache::insert(wholeKey, picture);
    return picture;
}

QPixmap cachedSeal(const QString& words, const QColor& colour, const QFont& font, int side, qreal pixelRatio)
{
    const QString key = QStringList{"seal", colour.name(), font.family(), words}.join('\n');
    return cachedPicture(key, side, pixelRatio, [&](QPainter& painter, const QRect& square) {
        painter.setFont(font);
        paintSeal(painter, square, words, colour);
    });
}

} // namespace fangkuai
