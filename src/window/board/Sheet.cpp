#include "window/board/Sheet.h"

#include "window/board/Lantern.h"
#include "window/board/Places.h"

#include <cmath>

namespace fangkuai::places {
namespace {

qreal unitOfSheet(const QRectF& area)
{
    return std::min(area.height() / 95, area.width() / 170);
}

} // namespace

Sheet::Sheet(QPainter& painter, const QRectF& area)
    : Brush(painter, area.translated(0, riverLine * area.height()), unitOfSheet(area)),
      bounds_(QPointF(0, -riverLine * area.height()) / unitOfSheet(area), area.size() / unitOfSheet(area))
{
    painter.setClipRect(bounds_, Qt::IntersectClip);
}

QList<qreal> Sheet::spaced(qreal fromShare, qreal toShare, qreal gap)
{
    const int gaps = std::max(1, qRound(across(toShare - fromShare) / gap));
    QList<qreal> spots;
    for (int i = 0; i <= gaps; ++i)
        spots << across(fromShare + (toShare - fromShare) * i / gaps) + within(0.25 * gap);
    return spots;
}

void Sheet::sky(const QColor& zenith, const QColor& middle, const QColor& horizon)
{
    QLinearGradient wash(0, up(1), 0, -8);
    wash.setStops({{0, zenith}, {0.5, middle}, {1, horizon}});
    box(-1, up(1) - 1, across(1) + 2, 2 - up(1), wash);
}

void Sheet::sun(qreal x, qreal y, qreal radius, const QColor& upper, const QColor& lower)
{
    glow(x, y, 2.4 * radius, 2.4 * radius, lower, 0.55);
    dab(x, y, radius, radius, graded(y - radius, upper, y + radius, lower));
}

void Sheet::range(QList<Hills::Peak> peaks, qreal foot, const QColor& ink, const QColor& thinned, qreal detail)
{
    // The grain of the hills suits a unit of about the picture's height.
    constexpr qreal unit = 110;
    for (Hills::Peak& peak : peaks)
        peak = {peak.x / unit, peak.top / unit, peak.halfWidth / unit};
    const auto scaled = at(0, 0, 100 * unit);
    Hills{peaks, foot / unit, ink, thinned, detail, ++ranges_}.paint(painter());
}

void Sheet::skyline(qreal height, const QColor& ink)
{
    QList<Hills::Peak> peaks;
    for (const qreal x : spaced(0, 1, 26))
        peaks.append({x, -height * between(0.7, 1) * (x < across(0.55) ? 1 : 1.4), between(11, 17)});
    range(peaks, 2, ink, ink, 0);
}

Outline Sheet::bank(qreal height, qreal swell, const QColor& upper, const QColor& lower)
{
    const qreal phase = between(0, 6);
    QPainterPath land({-2, 1});
    for (qreal x = -2; x < across(1) + 3; ++x)
        land.lineTo(x, swell * (0.7 * std::sin(x / 13 + phase) + 0.3 * std::sin(x / 5.3 + 2 * phase)) - height);
    land.lineTo(across(1) + 3, 1);
    fill(land, graded(-height - swell, upper, 0, lower));
    return land;
}

void Sheet::cloud(qreal x, qreal y, qreal size, const QColor& shade)
{
    const auto here = at(x, y, size);
    const Outline puffs = "M-62 0 Q-48 -2 -40 -6 C-44 -19 -27 -25 -20 -17 C-18 -36 12 -36 14 -19 C24 -26 38 -18 35 -8 "
                          "Q50 -2 76 -3 Q50 5 24 3 Q8 9 -10 4 Q-34 7 -62 0";
    fill(puffs, graded(-20, 0xfffffc, 8, mixed(0xfffffc, shade, 0.45)));
    line(puffs, withAlpha(shade, 0.7), 0.7);
    line("M14 -19 C14 -6 -6 -4 -7 -14 C-7 -21 3 -21 3 -15 M-20 -17 C-14 -7 -28 -3 -30 -10 M35 -8 Q30 -1 21 -6", shade,
         1);
}

void Sheet::rock(qreal x, qreal y, qreal size, const QColor& upper, const QColor& lower)
{
    const auto here = at(x, y, size);
    inked("M-55 0 Q-56 -22 -42 -32 Q-40 -58 -20 -66 Q2 -80 18 -62 Q34 -58 36 -36 Q56 -28 58 0 Z",
          graded(-70, upper, 0, lower), 1.6);
    fill("M18 -62 Q34 -58 36 -36 Q56 -28 58 0 L14 0 Q26 -18 14 -34 Q22 -48 18 -62", withAlpha(0x22303c, 0.16));
    line("M-42 -32 Q-28 -32 -24 -14 M-16 -56 Q-6 -48 -8 -34 M36 -36 Q28 -30 31 -18", withAlpha(0x22303c, 0.35), 1.8);
}

void Sheet::tree(qreal x, qreal y, qreal size, const QColor& dark, const QColor& light)
{
    const auto here = at(x, y, size);
    constexpr std::array<QPointF, 6> clumps{{{0, -82}, {-24, -70}, {25, -72}, {-38, -50}, {39, -52}, {2, -62}}};
    for (const QPointF clump : clumps)
        dab(clump.x(), clump.y(), 20, 14, withAlpha(mixed(dark, light, 0.35), 0.8));
    fill("M-7 2 Q2 -20 -5 -34 Q-22 -38 -36 -54 Q-18 -43 -3 -42 Q3 -56 -2 -78 Q9 -58 4 -40 Q22 -44 34 -60 "
         "Q26 -38 4 -31 Q8 -16 6 2",
         0x5b3d35);
    // A small tree gets fewer and larger dabs, since fine ones would be lost.
    const int dabs = qRound(1.6 * qAbs(size));
    const qreal radius = 19 / std::sqrt(qAbs(size));
    for (const QPointF clump : clumps) {
        for (int i = 0; i < dabs; ++i) {
            const QPointF off = QLineF::fromPolar(std::sqrt(between(0, 1)), between(0, 360)).p2();
            const qreal spot = radius * between(0.55, 1.1);
            const QColor colour = mixed(dark, light, 0.5 - 0.3 * off.y() + within(0.2));
            dab(clump.x() + 22 * off.x(), clump.y() - 2 + 15 * off.y(), spot, 0.85 * spot, colour);
        }
    }
}

void Sheet::willow(qreal x, qreal y, qreal size, const QColor& leaves)
{
    const auto here = at(x, y, size);
    glow(4, -62, 50, 42, leaves, 0.6);
    fill("M-7 2 Q4 -26 -4 -50 Q-8 -66 -18 -80 Q-4 -70 1 -56 Q4 -76 14 -88 Q6 -68 6 -46 Q10 -22 5 2", 0x5b4636);
    for (qreal reach = -42; reach < 48; reach += 4.5) {
        QPainterPath strand({reach / 3, between(-86, -74)});
        strand.cubicTo(reach * 0.8, between(-116, -96) + qAbs(reach) / 4, reach, -70, reach + 3, between(-42, -14));
        const QColor colour = leaves.darker(qRound(between(92, 130)));
        line(strand, colour, 0.7);
        for (qreal along = 0.2; along < 1; along += 0.08) {
            const QPointF root = strand.pointAtPercent(along);
            leaf(root.x(), root.y(), 8, between(55, 125), colour, 0.3);
        }
    }
}

void Sheet::tower(qreal x, qreal y, qreal size, int storeys, const QColor& tiles, const QColor& walls)
{
    const auto here = at(x, y, size);
    inked("M-42 2 L-39 -6 L39 -6 L42 2 Z", 0xe6dfd0, 0.8);
    for (int storey = 1; storey <= storeys; ++storey) {
        box(-29, -40, 58, 34, walls);
        fill(symmetric("M0 -30 Q6 -30 6 -22 L6 -6 L0 -6"), withAlpha(0x4a2a28, 0.8 * walls.alphaF()));
        line("M-29 -7 L-29 -38 M-13 -7 L-13 -38 M13 -7 L13 -38 M29 -7 L29 -38", 0xcf3f30, 3.6);
        line("M-33 -15 L-13 -15 M13 -15 L33 -15 M-33 -9 L-13 -9 M13 -9 L33 -9 M-29 -34 L29 -34", 0xb23229, 1.8);
        const bool top = storey == storeys;
        inked(symmetric(top ? "M0 -72 Q16 -42 44 -45 Q51 -46 55 -53 Q52 -37 36 -37 L0 -37"
                            : "M0 -53 L26 -53 Q42 -41 55 -52 Q52 -37 36 -37 L0 -37"),
              graded(-66, tiles.lighter(135), -37, tiles), 0.9);
        line(top ? "M-2 -66 Q-10 -46 -26 -39 M-1 -64 L-9 -39 M1 -64 L9 -39 M2 -66 Q10 -46 26 -39"
                 : "M-22 -51 L-30 -39 M-8 -51 L-10 -39 M8 -51 L10 -39 M22 -51 L30 -39",
             tiles.darker(130), 0.9);
        if (top)
            inked(symmetric("M0 -86 Q1 -79 3 -78 Q6 -72 0 -70"), 0xf7c948, 0.7);
        painter().translate(0, -47);
        painter().scale(0.86, 0.86);
    }
}

void Sheet::lantern(qreal x, qreal y, qreal size)
{
    glow(x, y + size / 2, 1.3 * size, 1.3 * size, 0xffd36b, 0.6);
    paintLantern(painter(), {x - size / 2, y, size, size});
}

} // namespace fangkuai::places
