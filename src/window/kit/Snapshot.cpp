#include "window/kit/Snapshot.h"

#include "window/board/BoardRenderer.h"
#include "window/board/Emblems.h"

#include <QPainter>
#include <QPixmapCache>

namespace fangkuai {

QImage fieldPicture(Scene scene, int cell, const Theme& theme)
{
    scene.shape.hasPanels = false;
    QImage image(QSize(Board::width + 1, scene.shape.rows + 1) * cell, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    BoardRenderer renderer;
    renderer.setTheme(theme);
    renderer.setGeometry(image.size(), 1, scene.shape);
    QPainter painter(&image);
    renderer.paint(painter, scene, image.rect());
    painter.end();
    return image.copy(renderer.layout().frame);
}

QPixmap medalPicture(Medal medal, int side, qreal pixelRatio, bool earned)
{
    const QString key = QStringLiteral("medal %1 %2 %3 %4").arg(indexOf(medal)).arg(side).arg(pixelRatio).arg(earned);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(QSize(side, side) * pixelRatio);
        picture.setDevicePixelRatio(pixelRatio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintMedal(painter, QRect(0, 0, side, side), medal, earned);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

} // namespace fangkuai
