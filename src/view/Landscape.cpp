#include "view/Landscape.h"

#include <QPainter>

namespace fangkuai {

void paintLandscape(QPainter& painter, const QRect& area, const Theme& theme, int /*level*/)
{
    painter.fillRect(area, theme.window);
}

} // namespace fangkuai
