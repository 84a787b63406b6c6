#include "window/board/Motifs.h"
#include "window/board/Sheet.h"

namespace fangkuai::places {
namespace meadow {

constexpr QRgb timber = 0x86552e;

void paintTerraces(Sheet& sheet, qreal x, qreal reach, int steps)
{
    constexpr std::array<QRgb, 4> crops{0xfbd650, 0xf0b23a, 0xd3cf58, 0xfae27e};
    for (int step = steps; step > 0; --step) {
        const qreal half = reach * (1 - qreal(step - 1) / steps) + sheet.within(2);
        const qreal centre = x + sheet.within(3);
        const qreal y = -1 - 3.7 * step;
        QPainterPath field({centre - half - 10, y + 12});
        field.cubicTo(centre - half, y - 1, centre - half * 0.9, y - sheet.between(0, 3), centre, y);
        field.cubicTo(centre + half * 0.8, y + 1, centre + half, y - 4, centre + half + 10, y + 12);
        const QColor crop = crops[step % crops.size()];
        sheet.fill(field, graded(y - 1, crop.lighter(112), y + 5, mixed(crop, 0xb86a20, 0.4)));
        sheet.line(field, 0xb07a2c, 0.22);
    }
}

void paintHaystack(Sheet& sheet, qreal x, qreal y, qreal size)
{
    const auto here = sheet.at(x, y, size);
    sheet.line("M0 -80 L2 -106", timber, 3.5);
    sheet.inked(symmetric("M0 -60 L34 -52 Q48 -24 42 0 L0 3"), graded(-50, 0xb9772a, -10, 0xeab44a));
    sheet.inked(symmetric("M0 -92 Q30 -78 48 -40 L36 -44 L30 -36 L18 -42 L10 -34 L0 -40"),
                graded(-90, 0xfff0a8, -36, 0xf2c24e));
    for (qreal straw = -30; straw < 34; straw += 12) {
        sheet.leaf(straw * 0.3, -78, 34, 90 - straw, 0xcf9632, 0.06);
        sheet.leaf(straw, -30, 28, 90 - straw / 4, 0xa8702a, 0.06);
    }
}

/// A child rides the buffalo and flies \a kite, which is given in the sheet's units.
void paintBuffalo(Sheet& sheet, qreal x, QPointF kite)
{
    QPainterPath string({x - 1.9, -18.2});
    string.quadTo(kite.x() + 3, -24, kite.x(), kite.y());
    sheet.line(string, timber, 0.14);
    const auto here = sheet.at(x, -2, 20);
    constexpr QRgb hide = 0x626878;
    sheet.line("M-12 -24 L-9 -3 M26 -24 L24 -3", 0x484c5c, 9);
    sheet.line("M46 -44 Q58 -36 54 -16", hide, 2.6);
    sheet.line("M-24 -26 L-26 -2 M37 -30 L41 -14 L39 -2", hide, 10);
    sheet.fill("M-42 -48 Q-24 -64 -4 -56 Q30 -62 44 -50 Q54 -30 36 -19 Q4 -9 -26 -20 Q-40 -28 -42 -48",
               graded(-60, 0x838a9c, -24, hide));
    sheet.inked(symmetric("M0 -82 Q12 -82 12 -56 L0 -56").translated(10, 0), 0xe04836);
    sheet.line("M10 -55 L2 -50 L3 -41", 0x3a6ea5, 7);
    sheet.line("M6 -74 L-6 -79", 0xe04836, 5);
    sheet.dab(-9, -81, 3, 3, 0xf9d2a8);
    sheet.inked(oval(9, -90, 10, 10), 0xf9d2a8);
    sheet.fill("M-1 -93 C2 -106 24 -102 19 -86 Q12 -90 10 -95 Z", 0x2f2630);
    sheet.dab(13, -103, 4, 4, 0x2f2630);
    sheet.dab(4, -90, 1.3, 1.6, 0x2f2630);
    const auto head = sheet.at(-44, -46, 100, 8);
    for (const qreal side : {-100, 100}) {
        const auto half = sheet.at(0, 0, side);
        sheet.leaf(10, -5, 17, 12, 0x484c5c, 0.5);
        sheet.inked("M4 -14 Q30 -14 22 -36 Q42 -10 10 -6", 0xf5e9cf);
    }
    sheet.inked(symmetric("M0 -16 C20 -16 14 6 10 16 L0 18"), 0x767d90);
    sheet.inked(oval(0, 14, 12, 8), 0xd9bcb4);
    for (const qreal side : {-1, 1}) {
        sheet.dab(6.5 * side, -2, 2.2, 2.6, 0x20202a);
        sheet.dab(4.5 * side, 13, 1.6, 1.6, 0x5a4a50);
    }
}

/// The kite is a swallow, as is the custom in Beijing.
void paintKite(Sheet& sheet, QPointF kite, qreal size, QRgb colour)
{
    const auto here = sheet.at(kite.x(), kite.y(), size, -18);
    for (const qreal side : {-100, 100}) {
        const auto half = sheet.at(0, 0, side);
        sheet.line("M18 48 C34 70 6 84 26 108 Q34 120 30 132", colour, 1.8);
        sheet.inked("M0 8 Q24 22 20 54 Q6 40 0 24", colour);
        sheet.inked("M0 -14 Q30 -28 56 -12 Q46 12 0 10", colour);
        sheet.dab(28, -7, 11, 7, 0xfff6dc);
        sheet.dab(28, -7, 5, 3.6, 0xf5b52e);
    }
    sheet.inked(symmetric("M0 -38 C18 -30 14 10 0 24"), 0xfff6dc);
    sheet.fill(symmetric("M0 -38 Q9 -33 10 -20 L0 -14"), 0x30384e);
}

} // namespace meadow

void paintMeadow(Sheet& sheet)
{
    using namespace meadow;
    const qreal left = sheet.across(0.17);
    const qreal middle = sheet.across(0.5);
    const qreal right = sheet.across(0.83);
    sheet.sky(0xcfe9e6, 0xfbf3cf, 0xfde39a);
    sheet.cloud(sheet.across(0.93), sheet.up(0.86), -20, 0xe6bf78);
    sheet.skyline(27, withAlpha(0xdfae78, 0.55));
    paintTerraces(sheet, middle, sheet.across(0.3), 5);
    paintTerraces(sheet, left - 10, sheet.across(0.24), 6);
    sheet.tree(right + 12, -36, 13, 0xd63e24, 0xff9a48);
    sheet.tree(right + 22, -30, 11, 0xe8801e, 0xffd04e);
    paintTerraces(sheet, right + 12, sheet.across(0.3), 10);
    sheet.bank(10, 1.6, 0xf3b944, 0xc98428);
    sheet.bank(6, 1, 0xfce48a, 0xd9992e);
    sheet.tree(left - 19, -4, 22, 0xd63e24, 0xff9a48);
    sheet.tree(middle + 14, -5, -17, 0xe0601e, 0xffbc48);
    for (const qreal rail : {-7.2, -5.2})
        sheet.box(left + 10, rail, middle - left - 5, 0.55, timber);
    for (qreal x = left + 12; x < middle + 5; x += 4.4)
        sheet.box(x, sheet.between(-9, -8.2), 0.8, 5.5, timber);
    paintHaystack(sheet, left + 10, -3, 11);
    paintHaystack(sheet, left - 2, -2, 15);
    paintHaystack(sheet, right + 22, -3, 10);
    const QPointF kite(right - 22, sheet.up(0.76));
    paintBuffalo(sheet, right - 2, kite);
    paintKite(sheet, kite, 15, 0xe04836);
    paintKite(sheet, {right - 3, sheet.up(0.86)}, 8, 0x3a86c0);
    paintFlock(sheet.painter(), {{middle + 2, sheet.up(0.56)}, 20}, 0x6a4a38, 7);
    for (const qreal x : sheet.spaced(0, 1, 1.1)) {
        const auto stalk = sheet.at(x, 0.5, sheet.between(2.4, 4.6), sheet.within(14));
        sheet.leaf(0, 0, 80, -90, 0xa8822a, 0.1);
        sheet.leaf(0, -62, 48, -58, 0xfff0a0, 0.36);
    }
}

} // namespace fangkuai::places
