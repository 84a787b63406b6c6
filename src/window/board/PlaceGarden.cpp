#include "window/board/Motifs.h"
#include "window/board/Sheet.h"

namespace fangkuai::places {
namespace garden {

constexpr QRgb blossom = 0xee6f9c;
constexpr QRgb paleBlossom = 0xffe3ec;
constexpr QRgb glaze = 0x2f8078;

void paintMoonGate(Sheet& sheet, qreal x)
{
    const auto here = sheet.at(x, -2, 34);
    sheet.dab(0, -22, 24, 24, graded(-44, 0xfdf6e2, 0, 0xa9d982));
    sheet.fill("M-12 0 Q6 -8 2 -15 Q14 -10 12 0", 0xf3e6c8);
    sheet.tree(-9, -13, 22, blossom, paleBlossom);
    sheet.inked(symmetric("M0 -56 C34 -56 34 -40 60 -40 L88 -40 L88 0 L12 0 C32 -14 24 -45 0 -45"),
                graded(-40, 0xfffefa, 0, 0xe9eadb), 0.5);
    sheet.line("M12 0 C32 -14 24 -45 0 -45 C-24 -45 -32 -14 -12 0", 0x9aa6a6, 3);
    for (const qreal side : {-100, 100}) {
        const auto half = sheet.at(0, 0, side);
        const Outline coping = "M0 -57 C34 -57 34 -41 60 -41 L89 -41";
        sheet.line(coping, 0x4a5c66, 5);
        for (qreal along = 0.02; along < 1; along += 0.04)
            sheet.dab(coping.pointAtPercent(along).x(), coping.pointAtPercent(along).y() + 1.6, 1.2, 1.4, 0x94a5ab);
        sheet.fill("M52 -21 L57 -29 L67 -29 L72 -21 L67 -13 L57 -13 Z", 0xb9dfa4);
        sheet.line("M52 -21 L57 -29 L67 -29 L72 -21 L67 -13 L57 -13 Z L72 -21 M57 -29 L67 -13 M67 -29 L57 -13",
                   0x9c4a3a, 1.1);
    }
}

void paintLotus(Sheet& sheet, qreal x, qreal size)
{
    const auto here = sheet.at(x, 0, size);
    sheet.line("M0 0 Q6 -30 0 -58 M-30 0 Q-30 -16 -40 -30 M26 0 Q34 -10 36 -18", 0x3f8a58, 3);
    for (const QPointF pad : {QPointF(-42, -32), QPointF(38, -19), QPointF(-10, -9)}) {
        const auto tilted = sheet.at(pad.x(), pad.y(), 100, sheet.within(16));
        sheet.inked(oval(0, 0, 30, 10), graded(-10, 0x74c688, 10, 0x2f9066));
        sheet.line("M-22 -3 L22 3 M-20 4 L20 -4 M-3 -8 L3 7", 0xb4e4a8, 1.1);
    }
    for (const qreal turn : {-80, 80, -52, 52, -25, 25, 0})
        sheet.leaf(0, -56, 38, turn - 90, graded(-92, 0xe8447f, -56, 0xfff0f2), 0.42);
}

/// The garden belongs to a painter, whose easel stands on the lawn.
void paintEasel(Sheet& sheet, qreal x)
{
    const auto here = sheet.at(x, -3, 12);
    sheet.line("M-26 0 L0 -104 L26 0 M-36 -36 L36 -36", 0x8a5a34, 5);
    sheet.inked("M-32 -88 L32 -88 L32 -39 L-32 -39 Z", 0xfffcf0, 2);
    sheet.fill("M-27 -44 Q-12 -98 2 -56 Q14 -76 27 -44", 0x4fae98);
    sheet.dab(17, -76, 6, 6, 0xe8503c);
}

} // namespace garden

void paintGarden(Sheet& sheet)
{
    using namespace garden;
    const qreal left = sheet.across(0.18);
    const qreal middle = sheet.across(0.5);
    const qreal right = sheet.across(0.8);
    sheet.sky(0xf9dce6, 0xfdf0ea, 0xf6fae0);
    sheet.skyline(27, withAlpha(0x9fd4bc, 0.65));
    sheet.bank(11, 3, 0xc4e49c, 0xe2f0b8);
    for (const qreal x : sheet.spaced(0, 0.68, 17))
        sheet.tree(x, sheet.between(-10, -7), sheet.between(9, 12), 0xf5a8c0, 0xfff2f4);
    sheet.bank(5, 1.2, 0xa2d672, 0x5fae66);
    sheet.tree(left - 21, -6, 22, blossom, paleBlossom);
    paintMoonGate(sheet, left);
    sheet.tree(left + 32, -2, -21, blossom, paleBlossom);
    sheet.willow(middle + 16, -3, 27, 0x9fd05a);
    paintEasel(sheet, middle - 5);
    sheet.tree(right + 23, -4, -36, blossom, paleBlossom);
    for (const qreal x : {-15, 9, -4})
        sheet.rock(right + x, 0, 16 - qAbs(x) / 4, 0xcfdcd6, 0x7fa59c);
    sheet.tower(right - 4, -8, 33, 1, glaze, Qt::transparent);
    sheet.lantern(right - 4, -19, 3.6);
    for (const qreal x : sheet.spaced(0.02, 0.98, 30)) {
        if (qAbs(x - left) < 19 || qAbs(x - middle + 5) < 10)
            continue;
        sheet.rock(x - 9, 0, sheet.between(4, 7), 0xdce4dc, 0x8fa8a4);
        paintLotus(sheet, x, sheet.between(8, 10));
        paintLotus(sheet, x + 7, -6.5);
    }
    paintBough(sheet.painter(), {{sheet.across(1), sheet.up(1) + 6}, 40}, 0x5b3d35, 0xf27fa8, Season::Spring);
    paintFlock(sheet.painter(), {{sheet.across(0.56), sheet.up(0.74)}, 22}, 0x3c4a5c, 3);
    for (const qreal x : sheet.spaced(0.52, 1, 3))
        sheet.leaf(x, sheet.up(sheet.between(0.1, 0.85)), 1.4, sheet.between(90, 200), 0xf79ab8, 0.6);
}

} // namespace fangkuai::places
