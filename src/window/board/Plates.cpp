#include "window/board/Plates.h"

#include "window/board/Boxes.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// Returns the \a rows of the field, which count from its top, or the place \a aside if any has a tile in play.
QRect areaFor(const Scene& scene, const BoardLayout& layout, Range<int> rows, const QRect& aside)
{
    const bool makesWay = !aside.isEmpty() && !scene.hasEnded;
    for (int row = rows.least; makesWay && row <= std::min(rows.most, scene.shape.rows - 1); ++row) {
        if (std::ranges::any_of(scene.tiles[scene.shape.rows - 1 - row], [](Tile tile) { return tile != Tile(); }))
            return aside;
    }
    return layout.cellRect({0, layout.shape.rows - 1 - rows.least})
        | layout.cellRect({Board::width - 1, layout.shape.rows - 1 - rows.most});
}

QRect captionArea(const Scene& scene, const BoardLayout& layout)
{
    // Four lines of the smallest text need more rows than usual on a small board.
    const int rows = std::max(4, 6 * layout.smallestText() / layout.cell);
    return areaFor(scene, layout, {5, std::min(4 + rows, layout.shape.rows - 1)}, layout.leftAside);
}

QRect bannerArea(const Scene& scene, const BoardLayout& layout)
{
    return areaFor(scene, layout, {9, 12}, layout.rightAside);
}

/// Paints \a text in the middle of \a area, and makes it smaller until it fits.
void paintPlate(const PaintContext& context, const QRect& area, const QString& text, QFont face)
{
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const Theme& theme = context.theme;
    const QMargins padding = context.layout.cells(0.15) * QMargins(2, 1, 2, 1);
    const QRect room = area - padding;
    const auto bounds = [&] { return QFontMetrics(face).boundingRect(room, flags, text); };
    while (!room.contains(bounds()) && face.pixelSize() > context.layout.smallestText() * 5 / 6)
        face.setPixelSize(face.pixelSize() * 9 / 10);

    QPainter& painter = context.painter;
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    paintBox(painter, (bounds() + padding * 2) & area, withAlpha(theme.well, 0.92), theme.frame, context.radius(0.35));
    painter.setFont(face);
    painter.setPen(theme.lit);
    painter.drawText(room, flags, text);
    painter.restore();
}

} // namespace

QRegion plateAreas(const Scene& scene, const BoardLayout& layout)
{
    QRegion areas;
    if (!scene.caption.isEmpty())
        areas += captionArea(scene, layout);
    if (!scene.banner.isEmpty())
        areas += bannerArea(scene, layout);
    return areas;
}

void paintPlates(const PaintContext& context, const Scene& scene)
{
    if (!scene.caption.isEmpty())
        paintPlate(context, captionArea(scene, context.layout), scene.caption, context.font(0.52));
    if (!scene.banner.isEmpty())
        paintPlate(context, bannerArea(scene, context.layout), scene.banner,
                   context.titleFont(scene.banner.size() == 1 ? 2.8 : 1.05));
}

} // namespace fangkuai
