#include "window/board/Boxes.h"
#include "window/board/EffectFrame.h"
#include "window/board/Emblems.h"
#include "window/board/Jitter.h"

#include <cmath>

namespace fangkuai {
namespace {

QRect stripOf(const EffectFrame& frame, int top, qreal cells)
{
    const QRect bounds = frame.bounds();
    const int margin = frame.layout.cells(0.2);
    return {bounds.left() + margin, top, bounds.width() - 2 * margin, frame.layout.cells(cells)};
}

void paintPoints(const EffectFrame& frame)
{
    const int intensity = frame.effect.intensity;
    const qreal size = 0.64 + 0.13 * intensity;
    const QRect bounds = frame.bounds();
    const qreal way = bounds.height() - frame.layout.cells(size * 1.25);
    const int top = bounds.top() + qRound(way * (1 - easedOut(frame.progress())));
    frame.write(stripOf(frame, top, size * 1.25), frame.effect.words.value(0), frame.font(size, QFont::Bold),
                {intensity == Effect::highestIntensity ? goldLeaf : frame.theme.lit, frame.theme.well},
                Qt::AlignHCenter);
}

void paintCallout(const EffectFrame& frame)
{
    const Effect& effect = frame.effect;
    const BoardLayout& layout = frame.layout;
    const QFont face = frame.font(0.8, QFont::Bold);
    const QRect headline = stripOf(frame, frame.bounds().top() + layout.cells(0.25), 1.45);
    const int width = std::min(frame.widthOf(effect.words.value(0), face) + layout.cells(3), headline.width());
    const QRect sweep = headline - (headline.width() - width) / 2 * QMargins(1, 0, 1, 0);
    const QColor colour = effect.colour == Cell::Empty ? vermilion : frame.theme.colourOf(effect.colour);
    paintBrushSweep(frame.painter, sweep, mixed(colour, frame.theme.well, 0.52),
                    0.2 + 0.8 * easedOut(effect.entered(frame.now)));
    frame.write(sweep - layout.cells(0.6) * QMargins(1, 0, 2, 0), effect.words.value(0), face, {ricePaper},
                Qt::AlignHCenter);

    int top = headline.bottom() + layout.cells(0.2);
    for (const QString& line : effect.words.mid(1)) {
        const QRect strip = stripOf(frame, top, 0.8);
        frame.write(strip, line, frame.font(0.54, QFont::Bold), {frame.theme.lit, frame.theme.well}, Qt::AlignHCenter);
        top += strip.height();
    }
}

/// Paints the level between two lines that grow out from it, like a heading on a scroll.
void paintLevel(const EffectFrame& frame)
{
    const BoardLayout& layout = frame.layout;
    const qreal entered = easedOut(frame.effect.entered(frame.now));
    const QRect strip = stripOf(frame, frame.bounds().top() + layout.cells(0.4 - 0.3 * entered), 1.3);
    const int width = frame.write(strip, frame.effect.words.value(0), frame.font(0.9, QFont::Bold),
                                  {goldLeaf, frame.theme.well}, Qt::AlignHCenter);
    const qreal gem = layout.cell * 0.13;
    const qreal near = width / 2.0 + 4 * gem;
    const qreal far = near + std::max(0.0, strip.width() / 2.0 - near - gem) * entered;
    frame.painter.setBrush(goldLeaf);
    for (const qreal side : {-1.0, 1.0}) {
        const auto at = [&](qreal x, qreal y) { return QRectF(strip).center() + QPointF(side * x, y); };
        frame.painter.drawPolygon(QPolygonF({at(near - gem, 0), at(near, -gem), at(near + gem, 0), at(near, gem)}));
        frame.painter.drawPolygon(QPolygonF({at(near, -gem / 4), at(far, 0), at(near, gem / 4)}));
    }
}

void paintMedalWon(const EffectFrame& frame)
{
    const BoardLayout& layout = frame.layout;
    const QString words = frame.effect.words.value(0);
    const QFont face = frame.font(0.6, QFont::Bold);
    const QRect strip = stripOf(frame, frame.bounds().top() + layout.cells(0.15), 1.7);
    const int side = strip.height();
    const int width = std::min(frame.widthOf(words, face) + side + layout.cells(0.8), strip.width());
    const QRect badge = strip - (strip.width() - width) / 2 * QMargins(1, 0, 1, 0);
    paintBox(frame.painter, badge.adjusted(side / 2, side * 3 / 10, 0, -side / 14), withAlpha(frame.theme.well, 0.85),
             withAlpha(goldLeaf, 0.6), frame.radius(0.5), frame.hairline());
    frame.write(badge.adjusted(side, side * 3 / 10, -layout.cells(0.3), -side / 14), words, face, {frame.theme.lit},
                Qt::AlignHCenter);
    const qreal inset = side * 0.4 * (1 - easedOut(frame.effect.entered(frame.now)));
    paintMedal(frame.painter, QRectF(badge.topLeft(), QSizeF(side, side)) - QMarginsF(inset, inset, inset, inset),
               frame.effect.metal);
}

void paintGlint(QPainter& painter, QPointF centre, qreal size)
{
    QPolygonF star;
    for (int point = 0; point < 8; ++point)
        star << centre + QLineF::fromPolar(point % 2 == 0 ? size : size * 0.3, 45 * point).p2();
    painter.drawPolygon(star);
}

/// The seal comes down, and gold flies out from under it as it lands.
void paintRecord(const EffectFrame& frame)
{
    constexpr qreal landing = 0.18;
    constexpr int glints = 26;
    const qreal unit = frame.layout.cell;
    const qreal entered = frame.effect.entered(frame.now);
    const QPointF centre = QRectF(frame.bounds()).center();

    const qreal flown = (entered - landing) / (1 - landing);
    Jitter jitter(frame.seed());
    frame.painter.setBrush(goldLeaf);
    for (int glint = 0; flown > 0 && flown < 1 && glint < glints; ++glint) {
        const qreal reach = 1.4 + jitter.between(0.3, 1.1) * easedOut(flown);
        const QPointF way = QLineF::fromPolar(reach * unit, 360.0 * glint / glints + jitter.within(6)).p2();
        paintGlint(frame.painter, centre + QPointF(1.8 * way.x(), way.y()),
                   unit * jitter.between(0.16, 0.4) * (1 - flown * flown));
    }

    const qreal height = 1 - std::pow(std::min(1.0, entered / landing), 2);
    const qreal half = unit * (1.75 + 0.9 * height);
    frame.painter.setOpacity(frame.painter.opacity() * (1 - 0.75 * height));
    paintSeal(frame.painter, squareAround(centre, half), frame.effect.words.value(0));
}

} // namespace

void paintTextEffect(const EffectFrame& frame)
{
    static constexpr std::array painters{paintPoints, paintCallout, paintLevel, paintMedalWon, paintRecord};
    const Effect& effect = frame.effect;
    frame.painter.setPen(Qt::NoPen);
    frame.painter.setRenderHint(QPainter::Antialiasing);
    frame.painter.setOpacity(std::min(0.4 + 4 * effect.entered(frame.now), effect.remaining(frame.now)));
    painters[indexOf(effect.kind) - indexOf(Effect::Kind::Points)](frame);
}

} // namespace fangkuai
