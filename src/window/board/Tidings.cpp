#include "window/board/Boxes.h"
#include "window/board/Chance.h"
#include "window/board/Emblems.h"
#include "window/board/Moment.h"

#include <cmath>

namespace fangkuai {
namespace {

QRect stripOf(const Moment& moment, int top, qreal cells)
{
    const QRect bounds = moment.bounds();
    const int margin = moment.layout.cells(0.2);
    return {bounds.left() + margin, top, bounds.width() - 2 * margin, moment.layout.cells(cells)};
}

void paintPoints(const Moment& moment)
{
    const int grandeur = moment.effect.grandeur;
    const qreal size = 0.64 + 0.13 * grandeur;
    const QRect bounds = moment.bounds();
    const qreal way = bounds.height() - moment.layout.cells(size * 1.25);
    const int top = bounds.top() + qRound(way * (1 - easedOut(moment.progress())));
    moment.write(stripOf(moment, top, size * 1.25), moment.effect.words.value(0), moment.font(size, QFont::Bold),
                 {grandeur == Effect::grandest ? goldLeaf : moment.theme.lit, moment.theme.well}, Qt::AlignHCenter);
}

void paintCallout(const Moment& moment)
{
    const Effect& effect = moment.effect;
    const BoardLayout& layout = moment.layout;
    const QFont face = moment.font(0.8, QFont::Bold);
    const QRect headline = stripOf(moment, moment.bounds().top() + layout.cells(0.25), 1.45);
    const int width = std::min(moment.widthOf(effect.words.value(0), face) + layout.cells(3), headline.width());
    const QRect swash = headline - (headline.width() - width) / 2 * QMargins(1, 0, 1, 0);
    const QColor colour = effect.colour == Cell::Empty ? vermilion : moment.theme.colourOf(effect.colour);
    paintSwash(moment.painter, swash, mixed(colour, moment.theme.well, 0.52),
               0.2 + 0.8 * easedOut(effect.entered(moment.now)));
    moment.write(swash - layout.cells(0.6) * QMargins(1, 0, 2, 0), effect.words.value(0), face, {ricePaper},
                 Qt::AlignHCenter);

    int top = headline.bottom() + layout.cells(0.2);
    for (const QString& line : effect.words.mid(1)) {
        const QRect strip = stripOf(moment, top, 0.8);
        moment.write(strip, line, moment.font(0.54, QFont::Bold), {moment.theme.lit, moment.theme.well},
                     Qt::AlignHCenter);
        top += strip.height();
    }
}

/// Between two rules that grow out from it, like a heading on a scroll.
void paintLevel(const Moment& moment)
{
    const BoardLayout& layout = moment.layout;
    const qreal entered = easedOut(moment.effect.entered(moment.now));
    const QRect strip = stripOf(moment, moment.bounds().top() + layout.cells(0.4 - 0.3 * entered), 1.3);
    const int width = moment.write(strip, moment.effect.words.value(0), moment.font(0.9, QFont::Bold),
                                   {goldLeaf, moment.theme.well}, Qt::AlignHCenter);
    const qreal gem = layout.cell * 0.13;
    const qreal near = width / 2.0 + 4 * gem;
    const qreal far = near + std::max(0.0, strip.width() / 2.0 - near - gem) * entered;
    moment.painter.setBrush(goldLeaf);
    for (const qreal side : {-1.0, 1.0}) {
        const auto at = [&](qreal x, qreal y) { return QRectF(strip).center() + QPointF(side * x, y); };
        moment.painter.drawPolygon(QPolygonF({at(near - gem, 0), at(near, -gem), at(near + gem, 0), at(near, gem)}));
        moment.painter.drawPolygon(QPolygonF({at(near, -gem / 4), at(far, 0), at(near, gem / 4)}));
    }
}

void paintMedalWon(const Moment& moment)
{
    const BoardLayout& layout = moment.layout;
    const QString words = moment.effect.words.value(0);
    const QFont face = moment.font(0.6, QFont::Bold);
    const QRect strip = stripOf(moment, moment.bounds().top() + layout.cells(0.15), 1.7);
    const int side = strip.height();
    const int width = std::min(moment.widthOf(words, face) + side + layout.cells(0.8), strip.width());
    const QRect badge = strip - (strip.width() - width) / 2 * QMargins(1, 0, 1, 0);
    paintBox(moment.painter, badge.adjusted(side / 2, side * 3 / 10, 0, -side / 14), withAlpha(moment.theme.well, 0.85),
             withAlpha(goldLeaf, 0.6), moment.radius(0.5), moment.hairline());
    moment.write(badge.adjusted(side, side * 3 / 10, -layout.cells(0.3), -side / 14), words, face, {moment.theme.lit},
                 Qt::AlignHCenter);
    const qreal inset = side * 0.4 * (1 - easedOut(moment.effect.entered(moment.now)));
    paintMedal(moment.painter, QRectF(badge.topLeft(), QSizeF(side, side)) - QMarginsF(inset, inset, inset, inset),
               moment.effect.metal);
}

void paintGlint(QPainter& painter, QPointF centre, qreal size)
{
    QPolygonF star;
    for (int point = 0; point < 8; ++point)
        star << centre + QLineF::fromPolar(point % 2 == 0 ? size : size * 0.3, 45 * point).p2();
    painter.drawPolygon(star);
}

/// The seal comes down, and gold flies out from under it as it lands.
void paintRecord(const Moment& moment)
{
    constexpr qreal landing = 0.18;
    constexpr int glints = 26;
    const qreal unit = moment.layout.cell;
    const qreal entered = moment.effect.entered(moment.now);
    const QPointF centre = QRectF(moment.bounds()).center();

    const qreal flown = (entered - landing) / (1 - landing);
    Chance chance(moment.seed());
    moment.painter.setBrush(goldLeaf);
    for (int glint = 0; flown > 0 && flown < 1 && glint < glints; ++glint) {
        const qreal reach = 1.4 + chance.between(0.3, 1.1) * easedOut(flown);
        const QPointF way = QLineF::fromPolar(reach * unit, 360.0 * glint / glints + chance.within(6)).p2();
        paintGlint(moment.painter, centre + QPointF(1.8 * way.x(), way.y()),
                   unit * chance.between(0.16, 0.4) * (1 - flown * flown));
    }

    const qreal height = 1 - std::pow(std::min(1.0, entered / landing), 2);
    const qreal half = unit * (1.75 + 0.9 * height);
    moment.painter.setOpacity(moment.painter.opacity() * (1 - 0.75 * height));
    paintSeal(moment.painter, QRectF(centre, QSizeF()) + QMarginsF(half, half, half, half),
              moment.effect.words.value(0));
}

} // namespace

void paintTidings(const Moment& moment)
{
    static constexpr std::array painters{paintPoints, paintCallout, paintLevel, paintMedalWon, paintRecord};
    const Effect& effect = moment.effect;
    moment.painter.setPen(Qt::NoPen);
    moment.painter.setRenderHint(QPainter::Antialiasing);
    moment.painter.setOpacity(std::min(0.4 + 4 * effect.entered(moment.now), effect.remaining(moment.now)));
    painters[indexOf(effect.kind) - indexOf(Effect::Kind::Points)](moment);
}

} // namespace fangkuai
