#include "window/kit/Sheet.h"

#include "window/board/Boxes.h"
#include "window/board/Theme.h"
#include "window/kit/Zoom.h"

#include <QLayout>
#include <QPainter>
#include <QWidget>

namespace fangkuai {
namespace {

/// Each side of the border stops short of the corner, where the two cross and close in a small square.
void paintRuledBorder(QPainter& painter, const QRect& border, int knot, int line, const QColor& ink)
{
    const auto outline = [&](const QRect& rect) { paintLargeBox(painter, rect, Qt::transparent, ink, 0, line); };
    const QRect upright = border.adjusted(knot, 0, -knot, 0);
    const QRect lying = border.adjusted(0, knot, 0, -knot);
    for (const QRect& side : QRegion(upright + QMargins(line, 0, line, 0)) + (lying + QMargins(0, line, 0, line))
             - (QRegion(upright.adjusted(0, line, 0, -line)) + lying.adjusted(line, 0, -line, 0)))
        painter.fillRect(side, ink);
    const int side = knot * 3 / 5;
    for (const int x : {border.left(), border.right() + 1 - side}) {
        for (const int y : {border.top(), border.bottom() + 1 - side})
            outline({x, y, side, side});
    }
}

} // namespace

void paintSheet(QPainter& painter, const QRect& rect, const QWidget& panel)
{
    const QPalette& palette = panel.palette();
    paintLargeBox(painter, rect, palette.color(QPalette::Base), palette.color(QPalette::Mid),
                  zoomed(&panel, 1.5 * cornerRadius), 1);
    const QMargins margins = panel.layout() != nullptr ? panel.layout()->contentsMargins() : QMargins();
    if (std::min(margins.left(), margins.bottom()) < zoomed(&panel, 16))
        return;
    paintRuledBorder(painter, rect - QMargins(1, 1, 1, 1) * zoomed(&panel, 6), zoomed(&panel, 9),
                     std::max(1, zoomed(&panel, 0.8)),
                     mixed(palette.color(QPalette::Mid), palette.color(QPalette::Highlight), 0.4));
}

} // namespace fangkuai
