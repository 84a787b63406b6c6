#include "window/board/Legend.h"

#include "window/board/Boxes.h"

namespace fangkuai {
namespace {

/// From the right of \a room, as many as fit beside the meaning, but at least one. Returns the width used.
int paintKeyCaps(const Easel& easel, const QRect& room, const LegendRow& row, const QFont& face)
{
    const Theme& theme = easel.theme;
    const int spacing = std::max(2, face.pixelSize() / 5);
    const int besideMeaning = room.width() - easel.widthOf(row.meaning, face) - spacing;
    // The meaning can shrink by a sixth, and then the key must.
    const int widest = std::max(room.width() / 3, room.width() - (room.width() - besideMeaning) * 5 / 6);
    QList<int> widths;
    int used = 0;
    for (const QString& key : row.keys) {
        const int width = std::min(widest, std::max(room.height(), easel.widthOf(key, face) + 3 * spacing));
        if (!widths.isEmpty() && used + width > besideMeaning)
            break;
        widths.append(width);
        used += width + spacing;
    }

    int x = room.right() + 1 + spacing - used;
    for (qsizetype i = 0; i < widths.size(); ++i) {
        const QRect cap(x, room.top(), widths[i], room.height());
        paintBox(easel.painter, cap, row.pressed ? theme.accent : theme.control, Qt::transparent, easel.radius(0.12));
        easel.write(cap, row.keys[i], face, {row.pressed ? theme.onAccent : theme.text}, Qt::AlignHCenter);
        x += widths[i] + spacing;
    }
    return used;
}

} // namespace

void paintLegend(const Easel& easel, const Scene& scene)
{
    if (scene.legend.isEmpty())
        return;
    const QRect place = easel.layout.legend;
    const int count = static_cast<int>(scene.legend.size());
    QFont face = easel.font(0.36);
    const int padding = std::min(face.pixelSize() * 2 / 3, place.width() / 22);
    const int pitch = std::clamp((place.height() - 2 * padding) / count, 3, face.pixelSize() * 5 / 3);
    face.setPixelSize(std::min(face.pixelSize(), pitch - 2));
    const int heading = (count + 1) * pitch + 2 * padding <= place.height() && !scene.keysLabel.isEmpty() ? pitch : 0;

    const QRect slip(place.topLeft(), QSize(place.width(), heading + count * pitch + 2 * padding));
    easel.paintSlip(slip);

    QRect line(slip.left() + padding, slip.top() + padding, slip.width() - 2 * padding, pitch);
    if (heading > 0)
        easel.write(line, scene.keysLabel, face, {easel.theme.dimText}, Qt::AlignHCenter);
    line.translate(0, heading);
    for (const LegendRow& row : scene.legend) {
        const int margin = pitch / 10;
        const int used = paintKeyCaps(easel, line.adjusted(0, margin, 0, -std::max(1, margin)), row, face);
        easel.write(line.adjusted(0, 0, -used, 0), row.meaning, face, {easel.theme.dimText});
        line.translate(0, pitch);
    }
}

} // namespace fangkuai
