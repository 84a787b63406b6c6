#include "window/board/Chance.h"
#include "window/board/Moment.h"

#include <cmath>

namespace fangkuai {
namespace {

qreal fadeOf(const Moment& moment)
{
    return (1 - moment.progress()) * (1 - moment.progress());
}

void paintDrop(const Moment& moment)
{
    const Effect& effect = moment.effect;
    const QColor colour = moment.theme.colourOf(effect.colour);
    for (const Point p : effect.cells) {
        if (std::ranges::find(effect.cells, Point{p.x, p.y + 1}) != effect.cells.end())
            continue;
        // A few flat bands read as a gradient, at a fraction of its cost.
        for (int above = 1; above <= effect.rows; ++above) {
            const qreal strength = 1 - (above - 0.5) / effect.rows;
            moment.painter.fillRect(moment.layout.cellRect({p.x, p.y + above}),
                                    withAlpha(colour, 0.3 * strength * fadeOf(moment)));
        }
    }
}

void paintLock(const Moment& moment)
{
    for (const Point p : moment.effect.cells)
        moment.painter.fillRect(moment.layout.cellRect(p).adjusted(1, 1, 0, 0),
                                withAlpha(Qt::white, 0.5 * fadeOf(moment)));
}

/// It tumbles, so it looks narrower and wider by turns.
void paintPetal(QPainter& painter, QPointF centre, qreal size, qreal turn, const QColor& colour)
{
    const QPointF along = QPointF(std::cos(turn), std::sin(turn)) * size;
    const QPointF out = QPointF(-along.y(), along.x()) * (0.42 + 0.22 * std::cos(2.3 * turn));
    const std::array outline{centre - along,
                             centre - along * 0.3 + out * 0.8,
                             centre + along * 0.35 + out,
                             centre + along * 0.85 + out * 0.5,
                             centre + along * 0.85 - out * 0.5,
                             centre + along * 0.35 - out,
                             centre - along * 0.3 - out * 0.8};
    painter.setBrush(colour);
    painter.drawConvexPolygon(outline.data(), outline.size());
}

/// A wave runs out from the piece. It lights each tile, which shrinks away and leaves petals on the air.
void paintClearedCell(const Moment& moment, Point place, Chance& chance)
{
    const Effect& effect = moment.effect;
    const Theme& theme = moment.theme;
    const qreal unit = moment.layout.cell;
    const QPointF centre = QRectF(moment.layout.cellRect(place)).center();
    const int distance = place.x - effect.cells[1].x;
    const qreal delay = 0.02 * std::abs(distance);
    const qreal life = std::max(0.0, (moment.progress() - delay) / (1 - delay));
    const bool grand = effect.grandeur == Effect::grandest;
    const QColor tint = grand ? goldLeaf : mixed(theme.colourOf(effect.colour), theme.lit, 0.25);

    // Soon gone, since the stack has already come down behind it.
    if (const qreal left = 1 - life * (2.4 + 0.4 * effect.grandeur); left > 0) {
        const qreal half = unit * 0.48 * left;
        const QRectF tile = QRectF(centre, QSizeF()) + QMarginsF(half, half, half, half);
        moment.painter.fillRect(tile.toRect(), withAlpha(mixed(tint, theme.lit, 0.6 * left), 0.88));
    }
    // A T-spin has fewer cells than a quad to shed its petals from.
    const int petals = grand ? (effect.fullRows.count() < 3 ? 3 : 2) : 1;
    for (int petal = 0; petal < petals; ++petal) {
        const QPointF flight{0.12 * distance + chance.within(0.8), -chance.between(0.15, 1) * (0.4 + effect.grandeur)};
        const qreal size = chance.between(0.15, 0.22 + 0.025 * effect.grandeur);
        const qreal turn = chance.within(3) + 4 * life;
        const QColor other = grand ? theme.colourOf(effect.colour) : theme.lit;
        const QColor colour = chance.between(0, 1) < 0.65 ? tint : other;
        if (life > 0)
            paintPetal(moment.painter, centre + (flight * easedOut(life) + QPointF(0, 0.3 * life * life)) * unit,
                       size * unit, turn, withAlpha(colour, 2.4 * (1 - life)));
    }
}

void paintClear(const Moment& moment)
{
    const Effect& effect = moment.effect;
    if (effect.grandeur == Effect::grandest) {
        // Light wells up from the rows, in flat bands like a drop's trail.
        constexpr int bands = 16;
        const QRect area = moment.bounds();
        for (int band = 0; band < bands; ++band) {
            const auto edge = [&](int index) { return area.top() + area.height() * index / bands; };
            moment.painter.fillRect(area.left(), edge(band), area.width(), edge(band + 1) - edge(band),
                                    withAlpha(goldLeaf, 0.3 * band / bands * fadeOf(moment)));
        }
    }
    Chance chance(moment.seed());
    for (int y = 0; y < Scene::mostRows; ++y) {
        for (int x = 0; effect.fullRows[y] && x < Board::width; ++x)
            paintClearedCell(moment, {x, y}, chance);
    }
}

void paintSparkle(const Moment& moment)
{
    constexpr int petals = 56;
    const QRectF field = moment.layout.field;
    const qreal life = moment.progress();
    Chance chance(moment.seed());
    for (int petal = 0; petal < petals; ++petal) {
        const qreal x = chance.between(0, 1) + 0.04 * std::sin(chance.within(3) + 5 * life);
        const qreal rise = chance.between(0.2, 0.95) * easedOut(life) - 0.06 * life * life;
        const qreal size = moment.layout.cell * chance.between(0.16, 0.32);
        const QColor colour = moment.theme.colourOf(cellOf(allPieceTypes[petal % allPieceTypes.size()]));
        paintPetal(moment.painter, field.bottomLeft() + QPointF(x * field.width(), -rise * field.height()), size,
                   chance.within(3) + 7 * life, withAlpha(colour, 2.4 * (1 - life)));
    }
}

} // namespace

void paintFlourish(const Moment& moment)
{
    static constexpr std::array painters{paintDrop, paintLock, paintClear, paintSparkle};
    moment.painter.setPen(Qt::NoPen);
    moment.painter.setRenderHint(QPainter::Antialiasing, moment.effect.kind >= Effect::Kind::Clear);
    painters[indexOf(moment.effect.kind)](moment);
}

} // namespace fangkuai
