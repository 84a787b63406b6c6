#include "window/board/Boxes.h"
#include "window/board/Panels.h"

namespace fangkuai {
namespace {

/// Paints as many key caps as fit at the right of \a room, but at least one. Returns the width used.
int paintKeyCaps(const PaintContext& context, const QRect& room, const LegendRow& row, const QFont& face)
{
    const Theme& theme = context.theme;
    const int spacing = std::max(2, face.pixelSize() / 5);
    const int besideMeaning = room.width() - context.widthOf(row.meaning, face) - spacing;
    // The meaning may shrink by a sixth to make room. Beyond that, the key has to shrink.
    const int widest = std::max(room.width() / 3, room.width() - (room.width() - besideMeaning) * 5 / 6);
    QList<int> widths;
    int used = 0;
    for (const QString& key : row.keys) {
        const int width = std::min(widest, std::max(room.height(), context.widthOf(key, face) + 3 * spacing));
        if (!widths.isEmpty() && used + width > besideMeaning)
            break;
        widths.append(width);
        used += width + spacing;
    }

    int x = room.right() + 1 + spacing - used;
    for (qsizetype i = 0; i < widths.size(); ++i) {
        const QRect cap(x, room.top(), widths[i], room.height());
        paintBox(context.painter, cap, row.pressed ? theme.accent : theme.control, Qt::transparent,
                 context.radius(0.12));
        context.write(cap, row.keys[i], face, {row.pressed ? theme.onAccent : theme.text}, Qt::AlignHCenter);
        x += widths[i] + spacing;
    }
    return used;
}

} // namespace

void paintLegend(const PaintContext& context, const Scene& scene)
{
    if (scene.legend.isEmpty())
        return;
    const QRect place = context.layout.legend;
    const int count = static_cast<int>(scene.legend.size());
    QFont face = context.font(0.36);
    const int padding = std::min(face.pixelSize() * 2 / 3, place.width() / 22);
    const int pitch = std::clamp((place.height() - 2 * padding) / count, 3, face.pixelSize() * 5 / 3);
    face.setPixelSize(std::min(face.pixelSize(), pitch - 2));
    const int heading = (count + 1) * pitch + 2 * padding <= place.height() && !scene.keysLabel.isEmpty() ? pitch : 0;

    const QRect card(place.topLeft(), QSize(place.width(), heading + count * pitch + 2 * padding));
    context.paintCard(card);

    QRect line(card.left() + padding, card.top() + padding, card.width() - 2 * padding, pitch);
    if (heading > 0)
        context.write(line, scene.keysLabel, face, {context.theme.dimText}, Qt::AlignHCenter);
    line.translate(0, heading);
    for (const LegendRow& row : scene.legend) {
        const int margin = pitch / 10;
        const int used = paintKeyCaps(context, line.adjusted(0, margin, 0, -std::max(1, margin)), row, face);
        context.write(line.adjusted(0, 0, -used, 0), row.meaning, face, {context.theme.dimText});
        line.translate(0, pitch);
    }
}

} // namespace fangkuai
