#include "window/board/Places.h"

#include "window/board/Sheet.h"

#include <QtMath>

#include <cmath>

namespace fangkuai {
namespace places {

struct View {
    void (*paintLand)(Sheet&);
    QRgb farWater;
    QRgb nearWater;
    /// How strongly the water mirrors the land.
    qreal stillness;
};

constexpr std::array<View, allPlaces.size()> views{{{paintVillage, 0xf2b48e, 0xa98cb8, 0.5},
                                                    {paintGarden, 0xc9ecd8, 0x86cdb9, 0.42},
                                                    {paintMeadow, 0xe9e2b0, 0x93c2b8, 0.4},
                                                    {paintShore, 0x9bdbe6, 0x4a9fd4, 0.16},
                                                    {paintGrove, 0xd3e2d2, 0x8fb3a2, 0.4},
                                                    {paintPeaks, 0xd5e9f3, 0x8fb4dc, 0.4}}};

/// Paints the land once more, small and so blurred, and lays it upside down on the water in wavering strips.
void paintReflection(Sheet& sheet, const View& view)
{
    constexpr qreal texels = 2.5;
    constexpr qreal squash = 0.7;
    const QSizeF whole(sheet.across(1), sheet.down(1) - sheet.up(1));
    QImage land(qCeil(texels * whole.width()), qCeil(texels * sheet.down(1) / squash), QImage::Format_RGB32);
    land.fill(view.farWater);
    {
        QPainter painter(&land);
        painter.scale(texels, -texels);
        Sheet miniature(painter, {QPointF(0, sheet.up(1)), whole});
        view.paintLand(miniature);
    }
    QImage water(land.size(), QImage::Format_RGB32);
    {
        QPainter painter(&water);
        painter.fillRect(water.rect(), graded(0, view.farWater, water.height(), view.nearWater));
        for (int row = 0; row < land.height(); ++row) {
            const qreal closeness = qreal(row) / land.height();
            painter.setOpacity(view.stillness * (1 - closeness) * (1 - closeness));
            // A strip is stretched a little, so that it still reaches both edges when it has been shifted.
            const qreal shift = std::sin(row * 1.1) * (0.6 + 3 * closeness);
            painter.drawImage(QRectF(shift - qAbs(shift), row, land.width() + 2 * qAbs(shift), 1), land,
                              QRectF(0, row, land.width(), 1));
        }
    }
    sheet.painter().drawImage(QRectF(-0.5, 0, sheet.across(1) + 1, sheet.down(1) + 0.5), water);
}

void paintRipples(Sheet& sheet)
{
    for (const qreal x : sheet.spaced(0, 1, 9))
        sheet.dab(x, 0.1, sheet.between(4, 9), 0.2, withAlpha(Qt::white, 0.5));
    for (const qreal x : sheet.spaced(0, 1, 4)) {
        const qreal closeness = sheet.between(0.06, 1);
        sheet.dab(x, sheet.down(closeness), sheet.between(2, 5 + 5 * closeness), 0.14, withAlpha(Qt::white, 0.3));
    }
}

} // namespace places

void paintPlace(QPainter& painter, const QRect& area, Place place)
{
    if (area.isEmpty())
        return;
    const places::View& view = places::views[static_cast<std::size_t>(place)];
    places::Sheet sheet(painter, area);
    view.paintLand(sheet);
    places::paintReflection(sheet, view);
    places::paintRipples(sheet);
}

} // namespace fangkuai
