#include "window/board/Boxes.h"
#include "window/board/EffectFrame.h"
#include "window/board/Jitter.h"

#include <cmath>

namespace fangkuai {
namespace {

qreal fadeOf(const EffectFrame& frame)
{
    return (1 - frame.progress()) * (1 - frame.progress());
}

void paintDrop(const EffectFrame& frame)
{
    const Effect& effect = frame.effect;
    const QColor colour = frame.theme.colourOf(effect.colour);
    for (const Point p : effect.cells) {
        if (std::ranges::find(effect.cells, Point{p.x, p.y + 1}) != effect.cells.end())
            continue;
        // A few flat bands read as a gradient, at a fraction of its cost.
        for (int above = 1; above <= effect.rows; ++above) {
            const qreal strength = 1 - (above - 0.5) / effect.rows;
            frame.painter.fillRect(frame.layout.cellRect({p.x, p.y + above}),
                                   withAlpha(colour, 0.3 * strength * fadeOf(frame)));
        }
    }
}

void paintLock(const EffectFrame& frame)
{
    for (const Point p : frame.effect.cells)
        frame.painter.fillRect(frame.layout.cellRect(p).adjusted(1, 1, 0, 0),
                               withAlpha(Qt::white, 0.5 * fadeOf(frame)));
}

/// A wave runs out from the piece. It lights each tile, which shrinks away and leaves petals on the air.
void paintClearedCell(const EffectFrame& frame, Point place, Jitter& jitter)
{
    const Effect& effect = frame.effect;
    const Theme& theme = frame.theme;
    const qreal unit = frame.layout.cell;
    const QPointF centre = QRectF(frame.layout.cellRect(place)).center();
    const int distance = place.x - effect.cells[1].x;
    const qreal delay = 0.02 * std::abs(distance);
    const qreal life = std::max(0.0, (frame.progress() - delay) / (1 - delay));
    const bool grand = effect.intensity == Effect::highestIntensity;
    const QColor tint = grand ? goldLeaf : mixed(theme.colourOf(effect.colour), theme.lit, 0.25);

    // The tile goes quickly, since the stack has already come down behind it.
    if (const qreal left = 1 - life * (2.4 + 0.4 * effect.intensity); left > 0) {
        const QRectF tile = squareAround(centre, unit * 0.48 * left);
        frame.painter.fillRect(tile.toRect(), withAlpha(mixed(tint, theme.lit, 0.6 * left), 0.88));
    }
    // A T-spin has fewer cells than a quad to shed its petals from.
    const int petals = grand ? (effect.fullRows.count() < 3 ? 3 : 2) : 1;
    for (int petal = 0; petal < petals; ++petal) {
        const QPointF flight{0.12 * distance + jitter.within(0.8), -jitter.between(0.15, 1) * (0.4 + effect.intensity)};
        const qreal size = jitter.between(0.15, 0.22 + 0.025 * effect.intensity);
        const qreal turn = jitter.within(3) + 4 * life;
        const QColor other = grand ? theme.colourOf(effect.colour) : theme.lit;
        const QColor colour = jitter.between(0, 1) < 0.65 ? tint : other;
        if (life > 0)
            paintPetal(frame.painter, centre + (flight * easedOut(life) + QPointF(0, 0.3 * life * life)) * unit,
                       size * unit, turn, withAlpha(colour, 2.4 * (1 - life)));
    }
}

void paintClear(const EffectFrame& frame)
{
    const Effect& effect = frame.effect;
    if (effect.intensity == Effect::highestIntensity) {
        // Light wells up from the rows, in flat bands like a drop's trail.
        constexpr int bands = 16;
        const QRect area = frame.bounds();
        for (int band = 0; band < bands; ++band) {
            const auto edge = [&](int index) { return area.top() + area.height() * index / bands; };
            frame.painter.fillRect(area.left(), edge(band), area.width(), edge(band + 1) - edge(band),
                                   withAlpha(goldLeaf, 0.3 * band / bands * fadeOf(frame)));
        }
    }
    Jitter jitter(frame.seed());
    for (int y = 0; y < Scene::mostRows; ++y) {
        for (int x = 0; effect.fullRows[y] && x < Board::width; ++x)
            paintClearedCell(frame, {x, y}, jitter);
    }
}

void paintSparkle(const EffectFrame& frame)
{
    constexpr int petals = 56;
    const QRectF field = frame.layout.field;
    const qreal life = frame.progress();
    Jitter jitter(frame.seed());
    for (int petal = 0; petal < petals; ++petal) {
        const qreal x = jitter.between(0, 1) + 0.04 * std::sin(jitter.within(3) + 5 * life);
        const qreal rise = jitter.between(0.2, 0.95) * easedOut(life) - 0.06 * life * life;
        const qreal size = frame.layout.cell * jitter.between(0.16, 0.32);
        const QColor colour = frame.theme.colourOf(cellOf(allPieceTypes[petal % allPieceTypes.size()]));
        paintPetal(frame.painter, field.bottomLeft() + QPointF(x * field.width(), -rise * field.height()), size,
                   jitter.within(3) + 7 * life, withAlpha(colour, 2.4 * (1 - life)));
    }
}

void paintRisingLantern(const EffectFrame& frame)
{
    const Point from = frame.effect.cells.front();
    const qreal life = frame.progress();
    const qreal unit = frame.layout.cell;
    const int size = frame.layout.cells(1.6);
    const QPointF flight(0.5 * life * std::sin(from.x + 6 * life), -(0.3 + 0.7 * life) * life * (10 + from.x % 3));
    const QRectF square = squareAround(QRectF(frame.layout.cellRect(from)).center() + flight * unit, size / 2.0);
    frame.painter.setOpacity(std::min(1.0, 3 * (1 - life)));
    frame.painter.drawImage(square.topLeft().toPoint(), frame.tiles.image(Tile::ofLetter('*'), size, frame.theme));
}

} // namespace

void paintShapeEffect(const EffectFrame& frame)
{
    static constexpr std::array painters{paintDrop, paintLock, paintClear, paintSparkle, paintRisingLantern};
    frame.painter.setPen(Qt::NoPen);
    frame.painter.setRenderHint(QPainter::Antialiasing, frame.effect.kind >= Effect::Kind::Clear);
    painters[indexOf(frame.effect.kind)](frame);
}

} // namespace fangkuai
