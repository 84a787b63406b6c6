#include "window/board/Motifs.h"
#include "window/board/Sheet.h"

namespace fangkuai::places {
namespace shore {

constexpr QRgb foam = 0xf6fdff;

/// Paints a row of waves as the overlapping arcs of an embroidered hem.
void paintSwell(Sheet& sheet, qreal y, qreal size, const QColor& colour)
{
    for (qreal x = -sheet.between(0, size); x < sheet.across(1) + size; x += size) {
        const auto here = sheet.at(x, y + sheet.within(0.04 * size), size);
        sheet.fill("M-60 22 Q-32 -22 0 -22 Q32 -22 60 22", colour);
        sheet.line("M-50 7 Q-27 -22 0 -22 Q27 -22 50 7 M-34 6 Q0 -27 34 6", withAlpha(foam, 0.7), 2.2);
    }
}

void paintBreaker(Sheet& sheet, qreal x, qreal size)
{
    const auto here = sheet.at(x, 0, size);
    sheet.fill("M-90 2 C-50 -10 -44 -72 4 -72 C38 -72 44 -38 22 -34 C22 -50 0 -48 0 -30 Q4 -4 60 2",
               graded(-70, 0x123f8c, 2, 0x4aa4d8));
    sheet.line("M-62 -2 C-36 -18 -32 -60 4 -61 M-42 -2 C-24 -18 -24 -46 -4 -51 M-22 -2 Q-12 -14 -12 -30",
               withAlpha(foam, 0.75), 1.8);
    const Outline crest = "M-40 -42 Q-24 -72 4 -72 C38 -72 44 -38 22 -34";
    for (qreal along = 0; along < 1; along += 0.055) {
        const QPointF froth = crest.pointAtPercent(along);
        const qreal radius = sheet.between(2.5, 4) + 12 * along * (1 - along);
        sheet.dab(froth.x(), froth.y(), radius, radius, foam);
        sheet.dab(froth.x() + sheet.between(4, 20), froth.y() - sheet.between(2, 14), 1.3, 1.3, foam);
    }
}

void paintJunk(Sheet& sheet, qreal x, qreal y, qreal size)
{
    const auto here = sheet.at(x, y, size);
    for (const auto& [mast, height] : {std::pair{-34, 54}, {32, 66}, {2, 100}}) {
        const auto sail = sheet.at(mast, -14, height);
        sheet.line("M0 10 L0 -100", 0x4a2e20, 2.2);
        sheet.fill("M0 -100 L-15 -97 L0 -93", 0xf7c948);
        sheet.inked("M10 -10 L9 -72 L-16 -92 Q-28 -82 -28 -70 Q-36 -62 -34 -50 Q-40 -40 -36 -30 Q-40 -20 -34 -12 Z",
                    graded(-90, 0xf58a50, -10, 0xcf4230), 0.9);
        sheet.line("M9 -60 L-28 -70 M9 -45 L-34 -50 M10 -28 L-36 -30", 0x7a2c20, 1.3);
    }
    sheet.inked("M-56 -26 L-34 -23 L-30 -14 Q20 -8 56 -23 Q48 -4 34 2 L-40 2 Q-52 -8 -56 -26", 0x74452a);
    sheet.line("M-49 -14 Q0 0 48 -14", 0xf2c86a, 2.2);
    sheet.line("M-52 3 Q-38 -3 -26 3 Q-12 -3 0 3 Q12 -3 26 3 Q38 -3 50 3", foam, 3);
}

void paintHeadland(Sheet& sheet, qreal x)
{
    const auto here = sheet.at(x, 0);
    sheet.inked("M-19 1 Q-14 -6 -15 -12 Q-13 -15 -16 -19 L-18 -24 Q0 -29 16 -24 Q22 -22 25 -16 Q38 -15 48 1",
                graded(-26, 0xc9b8a4, 0, 0x64809f), 0.25);
    for (qreal cleft = -12; cleft < 30; cleft += 3.2)
        sheet.leaf(cleft, sheet.between(-22, -14) + std::max(0.0, cleft - 16), sheet.between(8, 14),
                   sheet.between(80, 94), withAlpha(0x34507a, 0.3), 0.14);
    sheet.inked("M-19 -24 Q0 -30 16 -25 Q23 -23 26 -17 Q36 -16 42 -8 Q34 -13 24 -12 Q18 -13 16 -19 Q10 -17 6 -21 "
                "Q0 -18 -5 -22 Q-13 -19 -19 -24",
                graded(-27, 0x8fd096, -12, 0x3f9a84), 0.2);
    sheet.tower(1, -25.5, 17, 4, 0x28558c, 0xfff3dc);
    paintPine(sheet.painter(), {{-12, -25}, 14, true}, 0x1f5a54, Qt::transparent, 3);
    sheet.tree(17, -22, 11, 0x24786a, 0x7cc890);
    sheet.rock(-17, 0, -11, 0xb8c6c8, 0x64809f);
}

} // namespace shore

void paintShore(Sheet& sheet)
{
    using namespace shore;
    const qreal left = sheet.across(0.17);
    const qreal right = sheet.across(0.86);
    const qreal sun = sheet.across(0.65);
    sheet.sky(0xaedcf5, 0xdcf1fa, 0xfff1d6);
    sheet.sun(sun, -31, 16, 0xf4553c, 0xffd488);
    sheet.cloud(sun - 11, -33, -20, 0x8fbde0);
    sheet.cloud(sheet.across(0.76), sheet.up(0.84), 20, 0x8fbde0);
    sheet.range({{left + 24, -24, 9}, {left + 38, -21, 10}}, -13, 0x8fb8d8, 0x8fb8d8, 0);
    sheet.box(0, -16, sheet.across(1), 17, graded(-16, 0x2a6cb8, 0, 0x8fd4e4));
    for (int row = 0; row < 6; ++row) {
        if (row == 2)
            paintJunk(sheet, sun - 21, -13, 9);
        paintSwell(sheet, -14 + row * (1.5 + 0.24 * row), 6 + 1.5 * row, mixed(0x2a6cb8, 0x7fcbe2, row / 5.0));
    }
    paintJunk(sheet, left + 6, -5, 20);
    paintHeadland(sheet, right);
    for (const qreal x : {4.0, right + 16}) {
        const auto beach = sheet.at(x, 0);
        sheet.line("M-34 1 Q-12 -7 4 -5 Q18 -4 30 1", foam, 1.6);
        sheet.fill("M-34 1 Q-12 -7 4 -5 Q18 -4 30 1", graded(-6, 0xfdebb8, 0, 0xeccb8a));
        sheet.rock(2, -2, 8, 0xb8c6c8, 0x6a84a4);
        sheet.rock(8, -1, -4.5, 0xb8c6c8, 0x6a84a4);
        for (int arm = 0; arm < 5; ++arm)
            sheet.leaf(x < right ? 15 : -9, -2, 1.7, 72 * arm, 0xf0643c, 0.45);
    }
    paintBreaker(sheet, sheet.across(0.41), 21);
    paintBreaker(sheet, sheet.across(0.41) + 18, 12);
    paintBreaker(sheet, right - 33, 16);
    paintFlock(sheet.painter(), {{sheet.across(0.53), sheet.up(0.8)}, 22}, 0x35608f, 4);
}

} // namespace fangkuai::places
