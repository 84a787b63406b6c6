#include "window/home/Logo.h"

#include "window/board/Pictures.h"

#include <QPainter>

namespace fangkuai {

void Logo::setTheme(const Theme& theme)
{
    theme_ = theme;
    update();
}

void Logo::setTileSize(int pixels)
{
    constexpr QSize grid(17, 7);
    setFixedSize(grid * pixels);
}

void Logo::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintLogo(painter, rect(), theme_);
}

} // namespace fangkuai

#include "moc_Logo.cpp"
