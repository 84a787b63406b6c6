#include "window/board/Fisherman.h"

#include "window/board/Brush.h"
#include "window/board/Lantern.h"

namespace fangkuai {
namespace places::ferry {

constexpr QRgb skin = 0xf9d2a8;
constexpr QRgb hair = 0x2f2630;
constexpr QRgb robe = 0x3a6ea5;
constexpr QRgb whiskers = 0xfffdf7;

/// The origin is between the eyes, and the hat is 88 units wide.
void paintOldHead(Brush& brush)
{
    brush.inked(oval(0, 2, 24, 5), skin);
    brush.inked(oval(0, 1, 21, 21), skin);
    brush.inked(symmetric("M0 12 Q13 15 21 4 C23 24 10 31 0 44"), whiskers);
    brush.fill("M-6 14 L6 14 Q5 21 0 21 Q-5 21 -6 14", 0xb5483f);
    for (const qreal side : {-100, 100}) {
        const auto half = brush.at(0, 0, side);
        brush.dab(14, 5, 4.5, 3.2, withAlpha(0xf0796a, 0.6));
        brush.line("M5 0 Q9 -5 13 0", hair, 2.2);
        brush.inked("M4 -7 Q13 -13 20 -2 Q12 -7 4 -7", whiskers, 0.6);
        brush.inked("M0 9 Q9 7 16 17 Q5 18 0 12", whiskers, 0.8);
        brush.line("M7 23 Q6 29 3 33", 0xc9c6c4, 0.9);
    }
    brush.dab(0, 6, 4.2, 3.4, 0xeda682);
    brush.inked(symmetric("M0 -40 Q20 -21 44 -11 Q42 -6 30 -9 Q14 -13 0 -13"), graded(-40, 0xf9df8e, -8, 0xdfa748),
                1.5);
    brush.line("M0 -39 L-27 -11 M0 -39 L-10 -14 M0 -39 L10 -14 M0 -39 L27 -11", withAlpha(0x9c6a24, 0.6), 0.9);
    brush.line("M-13 -28 Q0 -25 13 -28", 0xd0402f, 2.6);
}

void paintChild(Brush& brush, qreal x, bool buns)
{
    const auto here = brush.at(x, 62);
    const QRgb jacket = buns ? 0x35a578 : 0xe5483a;
    brush.line("M5 14 L14 7", jacket, 5.5);
    brush.inked(oval(15, 5, 2.6, 2.6), skin, 0.8);
    brush.inked(symmetric("M0 8 Q11 8 11 28 L0 28"), jacket);
    for (const qreal tuft : buns ? QList<qreal>{-9, 9} : QList<qreal>{0})
        brush.dab(tuft, qAbs(tuft) / 3 - 13, 4.4, 4.4, hair);
    brush.inked(oval(0, 0, 11, 10.5), skin);
    brush.fill("M-11 2 C-15 -15 13 -15 11 -2 Q4 -3 2 -6 Q-4 -1 -8 -2 Z", hair);
    for (const qreal side : {-1, 1}) {
        brush.dab(1.5 + 4 * side, 1, 1.4, 1.7, hair);
        brush.dab(1 + 6.5 * side, 4.5, 2.2, 1.5, 0xf59a88);
    }
    brush.line("M0 5 Q2 8 4 5", 0xb5483f, 1.1);
}

} // namespace places::ferry

void paintFisherman(QPainter& painter, const QRectF& square)
{
    using namespace places;
    Brush brush(painter, square, square.width() / 100);
    const Outline disc = oval(50, 50, 49, 49);
    brush.fill(disc, graded(0, 0xdff1ee, 100, 0x9fd0cf));
    // The shoulders end under the rim, since a clip would have a jagged edge.
    brush.fill("M16 84 Q26 69 50 68 Q74 69 84 84 C65 103 35 103 16 84", ferry::robe);
    brush.line("M32 73 Q38 88 54 97 M68 73 Q63 85 50 94", 0xf1e6cc, 3.5);
    brush.line(oval(50, 50, 48.7, 48.7), 0xb9853a, 2.6);
    const auto head = brush.at(50, 47, 98);
    ferry::paintOldHead(brush);
}

void paintFerry(QPainter& painter, const QRectF& area, int passengers)
{
    using namespace places;
    Brush brush(painter, area, area.width() / 150);
    brush.line("M135 80 Q128 44 132 26 Q134 19 139 24", 0x6b4226, 2.2);
    paintLantern(painter, {128, 24, 22, 22});
    brush.inked("M26 88 Q24 46 40 42 Q56 46 56 88 Z", ferry::robe);
    brush.line("M28 71 Q41 74 54 71", 0xf1e6cc, 3);
    {
        const auto head = brush.at(41, 29, 66, 4);
        ferry::paintOldHead(brush);
    }
    ferry::paintChild(brush, passengers > 1 ? 107 : 92, false);
    if (passengers > 1)
        ferry::paintChild(brush, 76, true);
    brush.inked("M5 70 C40 88 108 88 148 67 Q140 92 120 99 L30 99 Q12 92 5 70", graded(76, 0xb9773a, 100, 0x70401f),
                1.6);
    brush.line("M7 72 C40 89 108 89 146 69", 0xeec274, 3.2);
    brush.inked(oval(128, 87, 4.6, 3.4), ferry::whiskers, 0.8);
    brush.dab(129, 87, 2, 2, ferry::hair);
    brush.line("M30 54 L8 92", 0x5a3820, 2.6);
    brush.line("M11 87 L5 97", 0x5a3820, 5.5);
    brush.inked(oval(27, 60, 4, 4), ferry::skin, 0.8);
}

} // namespace fangkuai
