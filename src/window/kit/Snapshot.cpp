#include "window/kit/Snapshot.h"

#include "view/BoardRenderer.h"
#include "view/Emblems.h"

#include <QPainter>

namespace fangkuai {
namespace {

QImage clearImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

QImage fieldPicture(Scene scene, int cell, const Theme& theme)
{
    scene.shape.hasPanels = false;
    QImage image = clearImage(QSize(Board::width + 1, scene.shape.rows + 1) * cell);
    BoardRenderer renderer;
    renderer.setTheme(theme);
    renderer.setGeometry(image.size(), 1, scene.shape);
    QPainter painter(&image);
    renderer.paint(painter, scene, image.rect());
    painter.end();
    return image.copy(renderer.layout().frame);
}

QImage medalPicture(Medal medal, int side, bool earned)
{
    QImage image = clearImage({side, side});
    QPainter painter(&image);
    paintMedal(painter, image.rect(), medal, earned);
    return image;
}

} // namespace fangkuai
