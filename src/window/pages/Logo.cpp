#include "window/pages/Logo.h"

#include "view/Pictures.h"

#include <QPainter>

namespace fangkuai {
namespace {

constexpr QSize grid(17, 7);
constexpr int smallestTile = 7;

} // namespace

Logo::Logo(QWidget* parent) : QWidget(parent)
{
    setMinimumSize(grid * smallestTile);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
}

void Logo::setTheme(const Theme& theme)
{
    theme_ = theme;
    update();
}

void Logo::resizeEvent(QResizeEvent* /*event*/)
{
    setFixedWidth(height() / grid.height() * grid.width());
}

void Logo::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // clang-format off
    paintMosaic(painter, rect(), {"...Z.....S...J...",
                                  "OOOOOOO..S.JJJJJ.",
                                  "..I.....SSS..J.J.",
                                  "..IIII...S.TTTTTT",
                                  "..I..I...S...L...",
                                  ".I...I..SSS.L.L..",
                                  "I..III.....L...LL"}, theme_);
    // clang-format on
}

} // namespace fangkuai
