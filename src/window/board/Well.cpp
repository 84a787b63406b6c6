#include "window/board/Well.h"

#include "window/board/AnimalPortraits.h"
#include "window/board/Boxes.h"
#include "window/board/Hills.h"

#include <QPainter>

namespace fangkuai {
namespace {

constexpr QColor azurite(0x4a, 0x86, 0xc4);

// The painting is measured in widths of the field, and stands on its floor. All of it stays far fainter than a ghost.

void paintWellHills(QPainter& painter, qreal floor, const Theme& theme)
{
    const std::array<QList<Hills::Peak>, 3> ranges{{
        {{0.12, 0.2, 0.17}, {0.42, 0.4, 0.14}, {0.95, 0.34, 0.16}},
        {{0.72, 0.5, 0.16}, {0.98, 0.6, 0.12}, {0.3, 0.66, 0.13}},
        {{0.02, 0.72, 0.17}, {0.52, 0.88, 0.17}, {0.86, 0.84, 0.13}},
    }};
    constexpr int steps = 48;
    for (int seed = 0; const QList<Hills::Peak>& peaks : ranges) {
        const qreal summit = std::ranges::min(peaks, {}, &Hills::Peak::top).top;
        const Hills hills{peaks, std::min(summit + 0.55, 1.08), {}, {}, 0, ++seed};
        QPolygonF outline{{1, floor}, {0, floor}};
        for (int step = 0; step <= steps; ++step)
            outline << QPointF(qreal(step) / steps, floor - 1 + hills.ridgeAt(qreal(step) / steps));
        QLinearGradient wash(0, floor - 1 + summit, 0, floor - 1 + hills.foot);
        wash.setStops(
            {{0, mixed(mixed(theme.well, azurite, 0.17), goldLeaf, 0.05)}, {0.8, mixed(theme.well, azurite, 0.04)}});
        painter.setBrush(wash);
        painter.drawPolygon(outline);
    }
}

void paintWellMoon(QPainter& painter, QPointF centre, const Theme& theme)
{
    painter.setPen(QPen(mixed(theme.well, goldLeaf, 0.24), 0.0035));
    painter.setBrush(mixed(theme.well, azurite, 0.14));
    painter.drawEllipse(centre, 0.125, 0.125);
    painter.setBrush(theme.well);
    for (const QRectF& cloud : {QRectF(-0.3, 0.035, 0.33, 0.03), QRectF(-0.17, 0.08, 0.36, 0.03)})
        painter.drawRoundedRect(cloud.translated(centre), 0.015, 0.015);
    painter.setPen(Qt::NoPen);
}

/// The mist lies behind the tiles, so that it hides none of them.
void paintWellMist(QPainter& painter, qreal floor)
{
    QRadialGradient bank(0.5, 0.5, 0.5);
    bank.setCoordinateMode(QGradient::ObjectMode);
    bank.setStops({{0, withAlpha(Qt::white, 0.2)}, {1, withAlpha(Qt::white, 0)}});
    painter.setBrush(bank);
    for (int index = 0; index < 6; ++index)
        painter.drawEllipse(QPointF(index % 2 == 0 ? 0.2 : 0.8, floor * (0.04 + 0.115 * index)), 0.8,
                            0.22 - 0.02 * index);
}

void paintGrid(QPainter& painter, const BoardLayout& layout, const Theme& theme)
{
    const int line = std::max(1, layout.cells(0.03));
    const int ceiling = (layout.shape.rows - layout.shape.playRows) * layout.cell;
    const QSize size = layout.field.size();
    for (int x = 0; x < size.width(); x += layout.cell)
        painter.fillRect(x, ceiling, line, size.height() - ceiling, theme.grid);
    for (int y = ceiling; y < size.height(); y += layout.cell)
        painter.fillRect(0, y, size.width(), line, theme.grid);
    if (ceiling > 0)
        painter.fillRect(0, ceiling, size.width(), line, mixed(theme.well, theme.frame, 0.4));
}

} // namespace

QImage wellPicture(const BoardLayout& layout, const Theme& theme)
{
    QImage picture(layout.field.size(), QImage::Format_RGB32);
    picture.fill(theme.well);
    QPainter painter(&picture);
    if (theme.scenery != Theme::Scenery::None) {
        const qreal floor = qreal(layout.shape.rows) / Board::width;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.scale(picture.width(), picture.width());
        if (layout.shape.hasMoon)
            paintWellMoon(painter, {0.72, floor - 1.3}, theme);
        paintWellHills(painter, floor, theme);
        if (layout.shape.hasMist)
            paintWellMist(painter, floor);
        if (layout.shape.portrait) {
            // The face is veiled, so that the tiles in front of it stay clear.
            const QRectF face(0.2, floor - 1.65, 0.6, 0.6);
            paintAnimal(painter, face, *layout.shape.portrait);
            painter.setBrush(withAlpha(theme.well, 0.45));
            painter.drawEllipse(face);
        }
        painter.restore();
    }
    if (!theme.isLcd())
        paintGrid(painter, layout, theme);
    return picture;
}

void paintRods(QPainter& painter, const BoardLayout& layout, const Theme& theme)
{
    if (theme.scenery == Theme::Scenery::None)
        return;
    constexpr QColor rosewood(0x7a, 0x33, 0x20);
    for (const QRect& rod : layout.rods) {
        const auto paintTurned = [&](const QRect& part, const QColor& colour) {
            painter.fillRect(part, colour.darker(150));
            painter.fillRect(part.adjusted(0, 0, 0, -part.height() * 3 / 10), colour);
            painter.fillRect(part.left(), part.top() + part.height() / 6, part.width(), std::max(1, part.height() / 5),
                             colour.lighter(135));
        };
        const int cap = layout.frame.left() - rod.left();
        paintTurned(rod.adjusted(0, rod.height() / 6, 0, -rod.height() / 6), theme.frame);
        paintTurned(rod.adjusted(cap * 3 / 4, 0, -cap * 3 / 4, 0), rosewood);
    }
}

} // namespace fangkuai
