#include "window/board/Motifs.h"
#include "window/board/Sheet.h"

#include <cmath>

namespace fangkuai::places {
namespace peaks {

constexpr QRgb snow = 0xfcfeff;
constexpr QRgb shadow = 0x9db4e0;
constexpr QRgb needles = 0x1c4a48;

/// Paints a crag in the azurite and malachite of the blue-green school, paler by \a haze.
void paintCrag(Sheet& sheet, qreal x, qreal height, qreal haze)
{
    const auto here = sheet.at(x, 0, height);
    const qreal girth = 0.17 + 4 / height;
    const qreal side = sheet.within(1) > 0 ? girth : -girth;
    const QList<Hills::Peak> tops{
        {0, -1, girth}, {side, sheet.between(-0.76, -0.6), 0.6 * girth}, {-1.2 * side, -0.48, 0.6 * girth}};
    const Hills shape{tops, 0.03, {}, {}, 1, qRound(height)};
    const auto hazy = [&](QRgb colour) { return mixed(colour, 0xdde6f8, haze); };
    QLinearGradient minerals(0, -85, 0, 0);
    minerals.setStops({{0, hazy(0x2058a8)}, {0.35, hazy(0x2a88b0)}, {0.68, hazy(0x58bba4)}, {1, hazy(0xdcefe0)}});
    QPolygonF ridge;
    QPolygonF cap;
    for (qreal along = -3 * girth; along < 3 * girth; along += 0.012) {
        const QPointF top = 100 * QPointF(along, shape.ridgeAt(along));
        const qreal snowLine = 7 * std::sin(along * 37 + height) + 4 * std::sin(along * 83) + 34 * qAbs(along) - 76;
        ridge << top;
        cap.prepend(top);
        cap.append({top.x(), std::max(top.y(), snowLine)});
    }
    QPainterPath body;
    body.addPolygon(ridge);
    sheet.fill(body, minerals);
    sheet.painter().setBrush(QColor(snow));
    sheet.painter().drawPolygon(cap);
    // Smaller copies of the ridge stand for the folds of the rock.
    for (const qreal fold : {70, 54, 38}) {
        const auto nearer = sheet.at(sheet.within(0.2 * (100 - fold)), 0, fold);
        sheet.painter().scale(sheet.within(1) > 0 ? 0.85 : -0.85, 1);
        sheet.fill(body, graded(-100, withAlpha(0x1c4c98, 0.26 * (1 - haze)), -45, withAlpha(0x1c4c98, 0)));
        sheet.line(body, graded(-90, withAlpha(0xf5e8b8, 0.8 * (1 - haze)), -35, withAlpha(0xf5e8b8, 0)), 0.9);
    }
    sheet.line(body, graded(-100, hazy(0x4a74b4), 0, withAlpha(0x4a74b4, 0)), 0.6);
}

void paintWaterfall(Sheet& sheet, qreal x, qreal height)
{
    const auto here = sheet.at(x, 0, height);
    sheet.fill("M-3 -100 Q1 -103 5 -100 Q10 -80 9 -58 Q15 -40 15 0 L-9 0 Q-8 -40 -3 -58 Q0 -80 -3 -100",
               graded(-100, 0xc8e8f8, -30, snow));
    sheet.line("M1 -96 Q4 -80 2 -62 M5 -84 L6 -60 M-1 -52 Q-4 -36 -4 -14 M4 -50 L3 -20 M9 -48 Q11 -30 10 -10", 0x8cc4e6,
               0.9);
    sheet.glow(3, -2, 36, 18, snow, 1);
}

void paintCrane(Sheet& sheet, qreal x, qreal y, qreal size)
{
    constexpr QRgb black = 0x262c3a;
    const auto here = sheet.at(x, y, size, -12);
    sheet.line("M-20 3 L-62 8 M-20 5 L-59 14", black, 1.5);
    const auto wing = [&](qreal degrees, qreal length) {
        const auto raised = sheet.at(4, -2, length, degrees);
        for (int quill = 0; quill < 5; ++quill)
            sheet.leaf(-8 + quill, -4 - 6 * quill, 22, -175 + 7 * quill, black, 0.32);
        sheet.inked("M8 2 Q16 -26 2 -40 Q-10 -54 -30 -62 L-22 -51 L-31 -51 L-21 -42 L-28 -40 Q-10 -28 -14 2", snow,
                    0.7);
    };
    wing(30, 80);
    sheet.leaf(-14, 1, 22, 176, black, 0.5);
    sheet.inked("M-24 1 Q0 -14 22 -2 Q4 14 -24 1", snow, 0.7);
    wing(-6, 100);
    sheet.line("M20 -2 Q34 0 46 -7", black, 3.6);
    sheet.leaf(50, -8, 16, 2, 0xd9a441);
    sheet.dab(48, -8, 4.4, 3.2, snow);
    sheet.dab(49, -10.5, 3, 1.8, 0xe23a30);
}

} // namespace peaks

void paintPeaks(Sheet& sheet)
{
    using namespace peaks;
    const qreal left = sheet.across(0.17);
    const qreal right = sheet.across(0.85);
    const qreal summit = sheet.up(0.9) + 14;
    sheet.sky(0xcdd2f3, 0xe9e8fa, 0xffeee6);
    sheet.glow(right, summit - 8, 30, 26, 0xfff0b0, 0.95);
    for (const qreal x : sheet.spaced(0, 1, 27))
        paintCrag(sheet, x, sheet.between(22, 31) * (x < sheet.across(0.55) ? 1 : 1.4), 0.68);
    for (const qreal x : sheet.spaced(0, 1, 50))
        sheet.glow(x, -7, 46, 9, snow, 0.9);
    paintCrag(sheet, right + 22, -0.76 * summit, 0.2);
    paintCrag(sheet, right, -summit, 0);
    sheet.tower(right, summit + 1, 14, 2, 0xe0a028, 0xd8483a);
    sheet.cloud(right - 5, summit + 4.5, -16, shadow);
    sheet.cloud(right + 6, summit + 5, 17, shadow);
    paintCrag(sheet, right - 24, -0.66 * summit, 0.08);
    paintWaterfall(sheet, right - 2, -0.58 * summit);
    paintCrag(sheet, sheet.across(0.55), 27, 0.25);
    paintCrag(sheet, sheet.across(0.43), 19, 0.25);
    paintCrag(sheet, left + 13, 20, 0.15);
    paintCrag(sheet, left - 8, 26, 0);
    sheet.cloud(right - 27, 0.3 * summit, -19, shadow);
    for (const qreal x : sheet.spaced(0, 1, 21)) {
        if (qAbs(x - right + 2) > 12)
            sheet.cloud(x, sheet.between(-4, -1), sheet.between(17, 26), shadow);
    }
    for (const Spot& pine : {Spot{{left - 22, -5}, 18}, {{left + 27, -4}, 13}, {{right + 20, -6}, 21, true}}) {
        paintPine(sheet.painter(), pine, needles, snow, qRound(pine.size));
        sheet.rock(pine.at.x(), 0, 0.55 * pine.size, snow, 0x5f8cae);
    }
    paintCrane(sheet, sheet.across(0.68), sheet.up(0.8), 14);
    paintCrane(sheet, sheet.across(0.58), sheet.up(0.67), 10.5);
    for (const qreal x : sheet.spaced(0.5, 1, 2))
        sheet.dab(x, sheet.up(sheet.between(0.1, 1)), 0.26, 0.26, withAlpha(snow, 0.85));
}

} // namespace fangkuai::places
