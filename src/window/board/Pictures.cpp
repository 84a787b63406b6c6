#include "window/board/Pictures.h"

#include "game/core/Notation.h"
#include "window/board/Boxes.h"
#include "window/board/Tiles.h"

#include <QPainter>

namespace fangkuai {
namespace {

QImage tileOfLetter(QChar letter, int size, const Theme& theme)
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintTile(painter, image.rect(), Tile::ofLetter(letter), theme);
    return image;
}

} // namespace

void paintMosaic(QPainter& painter, const QRect& area, const QStringList& rows, const Theme& theme)
{
    const QSize grid(static_cast<int>(rows.first().size()), static_cast<int>(rows.size()));
    const int size = std::min(area.width() / grid.width(), area.height() / grid.height());
    const QPoint origin =
        area.topLeft() + QPoint((area.width() - size * grid.width()) / 2, (area.height() - size * grid.height()) / 2);
    // Drawing a tile costs many times as much as copying it.
    const qreal ratio = painter.device()->devicePixelRatio();
    QHash<QChar, QImage> drawn;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const QChar letter = rows[y][x];
            if (letter == '.')
                continue;
            QImage& image = drawn[letter];
            if (image.isNull())
                image = tileOfLetter(letter, qRound(size * ratio), theme);
            painter.drawImage(QRect(origin + QPoint(x, y) * size, QSize(size, size)), image);
        }
    }
}

void paintLogo(QPainter& painter, const QRect& area, const Theme& theme)
{
    // clang-format off
    paintMosaic(painter, area, {"...Z.....S...J...",
                                "OOOOOOO..S.JJJJJ.",
                                "..I.....SSS..J.J.",
                                "..IIII...S.TTTTTT",
                                "..I..I...S...L...",
                                ".I...I..SSS.L.L..",
                                "I..III.....L...LL"}, theme);
    // clang-format on
}

void paintIcon(QPainter& painter, const QRectF& square)
{
    const Theme theme = Theme::dark();
    paintBox(painter, square, theme.card, Qt::transparent, square.width() * 0.21);
    const qreal margin = std::round(square.width() * 0.115);
    paintMosaic(painter, square.adjusted(margin, margin, -margin, -margin).toRect(), {".O.", "ZZI", "ZII"}, theme);
}

} // namespace fangkuai
