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

/// Writes \a words on a sweep of the brush, which is drawn as the effect arrives.
void paintBanner(const EffectFrame& frame, const QRect& strip, const QString& words, qreal size, const QColor& ink,
                 const QColor& lettering)
{
    const QMargins padding = frame.layout.cells(0.15) * QMargins(2, 0, 4, 0);
    frame.sweeps.paint(frame.painter, strip, ink, 0.2 + 0.8 * easedOut(frame.effect.entered(frame.now)));
    const QRect room = strip - padding;
    const qsizetype space = words.lastIndexOf(' ');
    // Beside two boards there is little room, and two lines can then be larger than one.
    const bool isTall = room.height() > frame.layout.cell * 3 / 2;
    if (!isTall || space < 0 || frame.widthOf(words, frame.titleFont(size)) * 3 / 5 < room.width()) {
        frame.write(room, words, frame.titleFont(size), {lettering}, Qt::AlignHCenter);
        return;
    }
    QRect line(room.topLeft(), QSize(room.width(), room.height() * 9 / 20));
    for (const QString& part : {words.first(space), words.sliced(space + 1)}) {
        frame.write(line, part, frame.titleFont(size * 0.65), {lettering}, Qt::AlignHCenter);
        line.translate(0, line.height());
    }
}

void paintCallout(const EffectFrame& frame)
{
    const Effect& effect = frame.effect;
    const QColor colour = effect.colour == Cell::Empty ? vermilion : frame.theme.colourOf(effect.colour);
    QRect strip = stripOf(frame, frame.bounds().top() + frame.layout.cells(0.25), 1.6);
    paintBanner(frame, strip, effect.words.value(0), 0.95, mixed(colour, frame.theme.well, 0.52), ricePaper);
    for (const QString& line : effect.words.mid(1)) {
        strip = stripOf(frame, strip.bottom() + frame.layout.cells(0.12), 0.85);
        paintBanner(frame, strip, line, 0.56, frame.theme.well, frame.theme.lit);
    }
}

void paintLevel(const EffectFrame& frame)
{
    paintBanner(frame, stripOf(frame, frame.bounds().top() + frame.layout.cells(0.2), 1.4), frame.effect.words.value(0),
                0.9, frame.theme.well, goldLeaf);
}

void paintMedalWon(const EffectFrame& frame)
{
    const BoardLayout& layout = frame.layout;
    const QString words = frame.effect.words.value(0);
    const QFont face = frame.titleFont(0.7);
    const QRect strip = stripOf(frame, frame.bounds().top() + layout.cells(0.15), 1.7);
    const int side = strip.height();
    const int width = std::min(frame.widthOf(words, face) + side + layout.cells(0.8), strip.width());
    const QRect badge = strip - (strip.width() - width) / 2 * QMargins(1, 0, 1, 0);
    paintBox(frame.painter, badge.adjusted(side / 2, side * 3 / 10, 0, -side / 14), frame.theme.well,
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
void paintStamp(const EffectFrame& frame)
{
    constexpr qreal landing = 0.18;
    constexpr int glints = 26;
    const qreal unit = std::min(frame.bounds().width(), frame.bounds().height()) / 5.4;
    const qreal entered = frame.effect.entered(frame.now);
    const QPointF centre = QRectF(frame.bounds()).center();

    const qreal stretch = std::clamp(qreal(frame.bounds().width()) / frame.bounds().height(), 1.0, 1.8);
    const qreal flown = (entered - landing) / (1 - landing);
    Jitter jitter(frame.seed());
    frame.painter.setBrush(goldLeaf);
    for (int glint = 0; flown > 0 && flown < 1 && glint < glints; ++glint) {
        const qreal reach = 1.4 + jitter.between(0.3, 1.1) * easedOut(flown);
        const QPointF way = QLineF::fromPolar(reach * unit, 360.0 * glint / glints + jitter.within(6)).p2();
        paintGlint(frame.painter, centre + QPointF(stretch * way.x(), way.y()),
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
    static constexpr std::array painters{paintPoints, paintCallout, paintLevel, paintMedalWon, paintStamp, paintStamp};
    const Effect& effect = frame.effect;
    frame.painter.setPen(Qt::NoPen);
    frame.painter.setRenderHint(QPainter::Antialiasing);
    frame.painter.setOpacity(std::min(0.4 + 4 * effect.entered(frame.now), effect.remaining(frame.now)));
    painters[indexOf(effect.kind) - indexOf(Effect::Kind::Points)](frame);
}

} // namespace fangkuai
