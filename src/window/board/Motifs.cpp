#include "window/board/Motifs.h"

#include "window/board/Jitter.h"

#include <QPainter>
#include <QPainterPath>

namespace fangkuai {
namespace {

/// Moves a painter's origin to a spot and makes the spot's size its unit, for as long as this object lives.
class AtSpot {
public:
    AtSpot(QPainter& painter, const Spot& spot) : painter_(painter)
    {
        painter.save();
        painter.translate(spot.at);
        painter.scale(spot.mirrored ? -spot.size : spot.size, spot.size);
        painter.setPen(Qt::NoPen);
    }
    ~AtSpot() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(AtSpot)

private:
    QPainter& painter_;
};

/// Describes one stroke of the brush. It bends toward `via`, and its width runs from `first` to `last`.
struct BrushStroke {
    QPointF from;
    QPointF via;
    QPointF to;
    qreal first = 0;
    qreal last = 0;

    [[nodiscard]] QPointF at(qreal t) const { return from * (1 - t) * (1 - t) + via * 2 * t * (1 - t) + to * t * t; }

    void paint(QPainter& painter, const QColor& ink) const
    {
        constexpr int steps = 10;
        QPolygonF outline;
        for (int i = 0; i <= steps; ++i) {
            const qreal t = qreal(i) / steps;
            QLineF side = QLineF(at(t), at(t + 0.01)).normalVector();
            side.setLength((first + (last - first) * t) / 2);
            outline.prepend(side.p2());
            outline.append(side.pointAt(-1));
        }
        painter.setBrush(ink);
        painter.drawPolygon(outline, Qt::WindingFill);
    }
};

void dab(QPainter& painter, QPointF at, qreal across, qreal down, const QColor& ink)
{
    painter.setBrush(ink);
    painter.drawEllipse(at, across, down);
}

/// Paints fans of pine needles over a thin wash, in a clump as flat as a cloud.
void paintNeedles(QPainter& painter, QPointF centre, qreal reach, const QColor& ink, const QColor& snow, Jitter& jitter)
{
    QList<QLineF> needles;
    for (int fan = 0; fan < 9; ++fan) {
        const qreal along = jitter.within(1);
        const QPointF root = centre + QPointF(along * reach, jitter.between(-0.04, 0.01) * (1 - along * along));
        dab(painter, root - QPointF(0, 0.014), 0.062, 0.022, withAlpha(ink, 0.36));
        for (int angle = 5; angle < 180; angle += 21) {
            const QPointF tip = QLineF::fromPolar(jitter.between(0.055, 0.08), angle).p2();
            needles.append({root, root + QPointF(tip.x(), tip.y() * 0.66)});
        }
    }
    painter.setPen(QPen(withAlpha(ink, 0.85), 0.0055));
    painter.drawLines(needles);
    painter.setPen(Qt::NoPen);
    for (const qreal along : {-0.7, -0.25, 0.2, 0.65})
        dab(painter, centre + QPointF(along * reach, 0.025 * along * along - 0.056), reach * 0.42, 0.013, snow);
}

/// Paints a limb that forks \a forks more times, and adds its thinnest branches to \a twigs.
void grow(QPainter& painter, const QLineF& limb, qreal width, int forks, const QColor& ink, Jitter& jitter,
          QList<BrushStroke>& twigs)
{
    const QLineF side = limb.normalVector();
    const BrushStroke stroke{limb.p1(), limb.center() + (side.p2() - side.p1()) * jitter.within(0.25), limb.p2(), width,
                             width * (forks > 0 ? 0.66 : 0.25)};
    stroke.paint(painter, ink);
    if (forks < 2)
        twigs.append(stroke);
    if (forks == 0)
        return;
    const qreal way = forks % 2 == 0 ? 1 : -1;
    const auto fork = [&](QPointF from, qreal turn, qreal share, qreal thickness) {
        const QLineF next = QLineF::fromPolar(limb.length() * share, limb.angle() + way * turn).translated(from);
        grow(painter, next, width * thickness, forks - 1, ink, jitter, twigs);
    };
    fork(stroke.at(0.98), jitter.between(10, 26), 0.8, 0.66);
    fork(stroke.at(0.7), -jitter.between(32, 55), 0.62, 0.46);
}

void paintBlossom(QPainter& painter, QPointF centre, qreal size, qreal turn, const QColor& flower, const QColor& heart)
{
    for (int petal = 0; petal < 5; ++petal)
        dab(painter, centre + QLineF::fromPolar(size * 0.6, turn + 72 * petal).p2(), size * 0.46, size * 0.46, flower);
    dab(painter, centre, size * 0.18, size * 0.18, heart);
}

void paintLeaf(QPainter& painter, const QLineF& midrib, qreal breadth, const QColor& colour)
{
    const QPointF out = (midrib.normalVector().p2() - midrib.p1()) * breadth;
    QPainterPath leaf(midrib.p1());
    leaf.quadTo(midrib.pointAt(0.35) + out, midrib.p2());
    leaf.quadTo(midrib.pointAt(0.35) - out, midrib.p1());
    painter.fillPath(leaf, colour);
}

} // namespace

void paintPine(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& snow, int seed)
{
    const AtSpot here(painter, spot);
    Jitter jitter(seed);
    const BrushStroke bole{{0, 0.06}, {-0.06, -0.22}, {0.1, -0.44}, 0.07, 0.042};
    const BrushStroke crown{bole.at(0.97), {0.27, -0.66}, {0.2, -0.9}, 0.043, 0.012};
    bole.paint(painter, ink);
    crown.paint(painter, ink);
    constexpr int limbs = 5;
    for (int i = 0; i < limbs; ++i) {
        const QPointF root = crown.at(0.04 + 0.19 * i);
        const qreal reach = (i % 2 == 0 ? 0.46 : -0.34) * (1 - 0.13 * i) * jitter.between(0.85, 1.15);
        const BrushStroke limb{root, root + QPointF(reach * 0.4, -0.07), root + QPointF(reach, 0.04), 0.022, 0.006};
        limb.paint(painter, ink);
        paintNeedles(painter, limb.at(0.78), std::abs(reach) * 0.42, ink, snow, jitter);
    }
    paintNeedles(painter, crown.to, 0.11, ink, snow, jitter);
}

void paintFloweringTree(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& flower, int seed)
{
    const AtSpot here(painter, spot);
    Jitter jitter(seed);
    QList<BrushStroke> twigs;
    grow(painter, {0, 0.08, 0.03, -0.34}, 0.06, 4, ink, jitter, twigs);
    for (const BrushStroke& twig : std::as_const(twigs)) {
        for (int i = 0; i < 10; ++i) {
            const QPointF at = twig.at(jitter.between(0.3, 1.1)) + QPointF{jitter.within(0.07), jitter.within(0.05)};
            const qreal size = jitter.between(0.008, 0.02);
            dab(painter, at, size, size * 0.85, withAlpha(flower, jitter.between(0.35, 0.95)));
        }
    }
}

void paintBough(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& flower, Season season)
{
    const AtSpot here(painter, spot);
    Jitter jitter(12);
    QList<BrushStroke> twigs;
    grow(painter, {0.05, 0, -0.33, 0.13}, 0.032, 3, ink, jitter, twigs);
    for (const BrushStroke& twig : std::as_const(twigs)) {
        for (const qreal along : {0.3, 0.62, 0.95}) {
            const QPointF at =
                twig.at(along + jitter.within(0.1)) + QPointF{jitter.within(0.012), jitter.within(0.014)};
            const QColor colour = withAlpha(flower, jitter.between(0.6, 1));
            const qreal size = jitter.between(0.008, 0.03);
            const qreal turn = jitter.within(40);
            const auto midrib = [&](qreal length, qreal angle) {
                return QLineF::fromPolar(length, angle).translated(at);
            };
            if (season == Season::Summer) {
                paintLeaf(painter, midrib(0.05 + 2 * size, 255 + turn), 0.24, colour);
            } else if (season == Season::Autumn) {
                for (int lobe = -2; lobe <= 2; ++lobe)
                    paintLeaf(painter, midrib((0.025 + size) * (1 - 0.08 * lobe * lobe), 260 + turn + 44 * lobe), 0.36,
                              colour);
            } else if (size > 0.015) {
                paintBlossom(painter, at, size, turn, colour, ink);
            } else {
                dab(painter, at, size * 0.8, size * 0.8, colour);
            }
        }
    }
}

void paintPavilion(QPainter& painter, const Spot& spot, const QColor& ink)
{
    const AtSpot here(painter, spot);
    QPainterPath roof({0, -1});
    roof.quadTo(0.16, -0.6, 0.66, -0.66);
    roof.quadTo(0.5, -0.5, 0.36, -0.5);
    roof.lineTo(-0.36, -0.5);
    roof.quadTo(-0.5, -0.5, -0.66, -0.66);
    roof.quadTo(-0.16, -0.6, 0, -1);
    painter.fillPath(roof, ink);
    dab(painter, {0, -1}, 0.04, 0.06, ink);
    for (const qreal x : {-0.33, -0.13, 0.13, 0.33})
        painter.fillRect(QRectF(x - 0.022, -0.52, 0.044, 0.54), ink);
    painter.fillRect(QRectF(-0.38, -0.16, 0.76, 0.03), ink);
    painter.fillRect(QRectF(-0.46, 0, 0.92, 0.12), ink);
}

void paintBoat(QPainter& painter, const Spot& spot, const QColor& ink)
{
    const AtSpot here(painter, spot);
    for (int ripple = 1; ripple <= 3; ++ripple)
        dab(painter, {0.02 * ripple, 0.045 + 0.04 * ripple}, 0.46 - 0.1 * ripple, 0.01, withAlpha(ink, 0.4 / ripple));
    QPainterPath hull({-0.52, -0.08});
    hull.quadTo(0, 0.03, 0.52, -0.11);
    hull.cubicTo(0.32, 0.1, -0.32, 0.09, -0.52, -0.08);
    painter.fillPath(hull, ink);
    QPainterPath awning({-0.08, 0});
    awning.cubicTo(-0.08, -0.22, 0.27, -0.24, 0.29, -0.02);
    painter.fillPath(awning, withAlpha(ink, 0.85));

    BrushStroke{{-0.28, -0.02}, {-0.27, -0.12}, {-0.3, -0.2}, 0.1, 0.04}.paint(painter, ink);
    painter.drawPolygon(QPolygonF({{-0.39, -0.185}, {-0.305, -0.26}, {-0.21, -0.205}}));
    BrushStroke{{-0.3, -0.1}, {-0.55, -0.32}, {-0.84, -0.3}, 0.014, 0.005}.paint(painter, ink);
    BrushStroke{{0.42, -0.06}, {0.41, -0.34}, {0.5, -0.3}, 0.014, 0.008}.paint(painter, ink);

    const QColor flame = vermilion.lighter(130);
    const QPointF lantern(0.5, -0.24);
    QRadialGradient glow(lantern, 0.17);
    glow.setStops({{0, withAlpha(flame, 0.4)}, {1, withAlpha(flame, 0)}});
    painter.setBrush(glow);
    painter.drawEllipse(lantern, 0.17, 0.17);
    dab(painter, lantern, 0.034, 0.044, flame);
}

void paintFlock(QPainter& painter, const Spot& spot, const QColor& ink, int birds)
{
    const AtSpot here(painter, spot);
    Jitter jitter(birds);
    for (int bird = 0; bird < birds; ++bird) {
        const qreal behind = qreal(bird) / birds;
        const QPointF body{behind + jitter.within(0.03), behind * (bird % 2 == 0 ? 0.42 : -0.1) + jitter.within(0.04)};
        const qreal span = 0.085 * (1 - 0.45 * behind);
        const qreal beat = jitter.between(0.1, 0.75);
        for (const qreal wing : {-1.0, 1.0}) {
            const QPointF tip = body + QPointF(wing, -beat - 0.15 * wing) * span;
            BrushStroke{body, body + QPointF(wing * 0.4, -0.65) * span, tip, span * 0.22, span * 0.03}.paint(painter,
                                                                                                             ink);
        }
    }
}

} // namespace fangkuai
