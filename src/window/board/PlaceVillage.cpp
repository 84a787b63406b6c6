#include "window/board/Sheet.h"

namespace fangkuai::places {
namespace village {

constexpr QRgb slate = 0x433c58;
constexpr QRgb lamplight = 0xffc857;

void paintWindow(Sheet& sheet, qreal x, qreal y)
{
    const auto here = sheet.at(x, y);
    sheet.glow(0, 0, 20, 20, lamplight, 0.55);
    sheet.inked("M-8 -8 L8 -8 L8 8 L-8 8 Z", lamplight, 1.8);
    sheet.line("M-3 -8 L-3 8 M3 -8 L3 8 M-8 0 L8 0", 0xa8572f, 1.1);
}

/// A house shows either its stepped gable or its long roof.
void paintHouse(Sheet& sheet, qreal x, qreal y, qreal size, bool gable)
{
    const auto here = sheet.at(x, y, size);
    const Pigment plaster = graded(-70, 0xfffaf0, 10, 0xf0cdbb);
    if (gable) {
        sheet.inked(symmetric("M0 -96 L14 -96 L14 -80 L28 -80 L28 -64 L42 -64 L42 0 L0 0"), plaster, 0.8);
        sheet.fill(symmetric("M0 -101 Q14 -101 22 -106 L18 -94 L0 -94"), slate);
        for (const qreal side : {-100, 100}) {
            const auto half = sheet.at(0, 0, side);
            sheet.fill("M13 -85 Q28 -85 36 -90 L32 -78 L13 -78 Z M27 -69 Q42 -69 50 -74 L46 -62 L27 -62 Z", slate);
        }
        paintWindow(sheet, 0, -62);
    } else {
        sheet.inked("M-54 0 L-54 -48 L54 -48 L54 0 Z", plaster, 0.8);
        sheet.fill(symmetric("M0 -72 Q36 -72 50 -79 Q52 -56 70 -53 Q64 -43 52 -44 L0 -44"), slate);
        for (qreal tile = -42; tile < 44; tile += 7)
            sheet.leaf(tile, -70, 25, 90 - tile / 3, 0x7a7090, 0.08);
        paintWindow(sheet, -33, -26);
        paintWindow(sheet, 33, -26);
    }
    sheet.inked(symmetric("M0 -33 Q11 -33 11 -22 L11 0 L0 0"), 0xb8402f);
    sheet.line("M0 -32 L0 -1", 0x6e2620, 1);
}

void paintBridge(Sheet& sheet, qreal x)
{
    const auto here = sheet.at(x, 0, 42);
    sheet.fill("M-20 2 L-20 -18 L0 -25 L20 -18 L20 2", graded(-20, 0xfb9e7c, 0, 0xffdca4));
    const Outline rail = "M-58 -10 C-34 -15 -22 -35 0 -35 C22 -35 34 -15 58 -10";
    constexpr int spans = 18;
    for (int i = 0; i <= spans; ++i) {
        const QPointF post = rail.pointAtPercent(qreal(i) / spans);
        sheet.box(post.x() - 0.7, post.y() - 2, 1.4, 9, 0xf7e6d6);
    }
    sheet.line(rail, 0xf7e6d6, 1.2);
    sheet.inked(symmetric("M0 -29 C22 -29 34 -9 60 -4 L60 1 L18 1 C18 -14 9 -20 0 -20"),
                graded(-30, 0xf7e6d6, 0, 0xc4a5a8), 0.5);
    sheet.line("M-20 0 C-20 -15 -10 -22 0 -22 C10 -22 20 -15 20 0", 0xa48a98, 2.6);
    sheet.line("M26 -12 L33 -12 M30 -6 L42 -6 M-26 -12 L-33 -12 M-30 -6 L-42 -6", 0xa48a98, 0.6);
}

void paintGarland(Sheet& sheet, QPointF from, QPointF to)
{
    QPainterPath cord(from);
    cord.quadTo((from + to) / 2 + QPointF(0, 7), to);
    sheet.line(cord, slate, 0.18);
    const int lanterns = qRound(cord.length() / 5);
    for (int i = 0; i < lanterns; ++i) {
        const QPointF hook = cord.pointAtPercent((i + 0.5) / lanterns);
        sheet.lantern(hook.x(), hook.y(), 3.1);
    }
}

} // namespace village

void paintVillage(Sheet& sheet)
{
    using namespace village;
    const qreal left = sheet.across(0.17);
    const qreal middle = sheet.across(0.5);
    const qreal right = sheet.across(0.83);
    sheet.sky(0xfbe3cf, 0xffd3a4, 0xfb9e7c);
    sheet.glow(sheet.across(1), sheet.up(1), sheet.across(0.55), -sheet.up(0.8), 0x9a6bb5, 0.75);
    sheet.sun(sheet.across(0.6), sheet.up(0.5), 8, 0xfffbe0, 0xffe59a);
    sheet.skyline(25, withAlpha(0xc9809c, 0.6));
    sheet.range({{right + 20, -42, 17}, {right - 14, -28, 15}, {left - 16, -22, 18}}, 8, 0x7c5f9c, 0xc78ca2, 0.7);
    sheet.bank(7, 2, 0x9a6f94, 0x7d5f86);
    for (const qreal x : sheet.spaced(0, 1, 15)) {
        if (qAbs(x - middle) < 20)
            continue;
        sheet.tree(x + 7, -4, sheet.between(10, 14), 0x6a5a8a, 0xb583a0);
        paintHouse(sheet, x, -4, sheet.between(9, 11), sheet.within(1) > 0);
    }
    sheet.fill(QTransform::fromTranslate(right, 0).map(Outline("M-34 0 Q-14 -18 12 -19 Q40 -20 70 0")), 0x6f5886);
    sheet.tower(right + 12, -18, 19, 2, slate, lamplight);
    sheet.tree(right + 27, -13, 17, 0xc2506a, 0xf79a86);
    paintHouse(sheet, right - 5, -13, 15, true);
    sheet.bank(2, 0, 0xb99aa4, 0x86708c);
    sheet.willow(left + 32, -2, 20, 0x8c9a5c);
    paintBridge(sheet, middle);
    paintHouse(sheet, left - 18, -2, 20, true);
    paintHouse(sheet, left + 1, -2, 18, false);
    paintHouse(sheet, left + 19, -2, 17, true);
    paintHouse(sheet, right - 21, -2, 21, true);
    paintHouse(sheet, right + 1, -2, 19, false);
    paintHouse(sheet, right + 22, -2, 19, true);
    paintGarland(sheet, {left - 14, -22}, {left + 16, -19});
    paintGarland(sheet, {right - 17, -23}, {right + 18, -21});
    for (const qreal side : {-1, 1})
        sheet.box(middle + 23 * side - 0.25, -24, 0.5, 21, slate);
    paintGarland(sheet, {middle - 23, -24}, {middle + 23, -24});
    for (const qreal x : sheet.spaced(0.68, 0.96, 6.5))
        sheet.lantern(x, sheet.up(sheet.between(0.72, 0.96)), sheet.between(2, 4.6));
}

} // namespace fangkuai::places
