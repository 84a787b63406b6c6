#include "window/journey/ScrollPainter.h"

#include "window/board/Emblems.h"
#include "window/board/Fisherman.h"
#include "window/board/Lantern.h"
#include "window/board/Typeface.h"
#include "window/journey/Paintings.h"
#include "window/text/JourneyTexts.h"
#include <QPainter>
#include <QPainterPath>

namespace fangkuai {

namespace {

QRectF squareAbout(QPointF centre, qreal radius)
{
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// Returns the stars that are earned and those that can be, in the stages for which \a counts is true.
template <class Predicate>
std::pair<int, int> starsAmong(const Itinerary& itinerary, Predicate counts)
{
    std::pair<int, int> stars;
    for (const Stop& stop : itinerary.stops) {
        if (stop.kind == Stop::Kind::Stage && counts(*stop.stage))
            stars = {stars.first + stop.record.stars, stars.second + LearningProgress::mostStars};
    }
    return stars;
}

} // namespace

ScrollPainter::ScrollPainter(QPainter& painter, const ScrollFrame& frame)
    : painter_(painter),
      frame_(frame),
      isPainted_(frame.theme.scenery != Theme::Scenery::None),
      paper_(isPainted_ ? ricePaper : frame.theme.card),
      ink_(isPainted_ ? QColor(0x2e, 0x2a, 0x2c) : frame.theme.text),
      red_(isPainted_ ? vermilion : frame.theme.accent)
{
}

void ScrollPainter::paint()
{
    painter_.save();
    painter_.setClipRect(frame_.view, Qt::IntersectClip);
    paintPaper();
    painter_.setRenderHint(QPainter::Antialiasing);
    for (const Place place : allPlaces)
        paintName(place);
    paintColophon();
    paintPath();
    if (isPainted_) {
        const QSizeF size(pixels(0.27), pixels(0.18));
        paintFerry(painter_, {QPointF(pixels(frame_.ferry) - size.width() / 2, pixels(0.785) - size.height()), size},
                   frame_.passengers);
    }
    for (qsizetype index = 0; index < frame_.itinerary.stops.size(); ++index)
        paintStop(index);
    painter_.restore();
    paintMount();
}

bool ScrollPainter::isInView(qreal from, qreal to) const
{
    return pixels(to) > frame_.view.left() && pixels(from) <= frame_.view.right();
}

void ScrollPainter::setFont(qreal height, bool isBrushed)
{
    QFont font = isBrushed && isPainted_ ? brushed(frame_.font) : frame_.font;
    font.setPixelSize(qRound(pixels(height)));
    font.setBold(!isBrushed);
    painter_.setFont(font);
}

void ScrollPainter::paintPaper()
{
    QRegion bare(frame_.view);
    for (const Place place : allPlaces) {
        const QRect area(qRound(pixels(ScrollLayout::startOf(place))), 0, ScrollLayout::placeWidth * frame_.unit,
                         frame_.unit);
        if (const QImage& painting = frame_.paintings.of(place); !painting.isNull() && area.intersects(frame_.view)) {
            painter_.drawImage(area, painting);
            bare -= area;
        }
    }
    for (const QRect& rect : bare)
        painter_.fillRect(rect, paper_);
}

/// The name stays in view for as long as its place does.
void ScrollPainter::paintName(Place place)
{
    const qreal start = ScrollLayout::startOf(place);
    if (!isInView(start, start + ScrollLayout::placeWidth))
        return;
    const QString name = journey().places[indexOf(place)].name.shown();
    const auto [earned, all] =
        starsAmong(frame_.itinerary, [place](const Stage& stage) { return stage.place == place; });
    const QString count = QString("%1 / %2").arg(earned).arg(all);
    const qreal gap = pixels(0.025);
    setFont(0.042, false);
    const qreal countWidth = painter_.fontMetrics().horizontalAdvance(count);
    setFont(0.064, true);
    const qreal nameWidth = painter_.fontMetrics().horizontalAdvance(name);
    QRectF label(0, frame_.view.top() + pixels(0.06), nameWidth + countWidth + 5.7 * gap, pixels(0.1));
    const qreal last = pixels(start + ScrollLayout::placeWidth - 0.1) - label.width();
    label.moveLeft(std::clamp(frame_.view.left() + pixels(0.07), pixels(start + 0.07), last));
    painter_.setPen(withAlpha(ink_, 0.35));
    painter_.setBrush(withAlpha(paper_, 0.92));
    painter_.drawRoundedRect(label, gap / 3, gap / 3);
    painter_.setPen(ink_);
    painter_.drawText(label.adjusted(gap, 0, 0, 0), Qt::AlignVCenter, name);
    setFont(0.042, false);
    painter_.drawText(label.adjusted(0, 0, -gap, 0), Qt::AlignVCenter | Qt::AlignRight, count);
    paintStars(painter_, squareAbout({label.left() + nameWidth + 2.9 * gap, label.center().y()}, gap * 1.1), 1, 1);
}

void ScrollPainter::paintColophon()
{
    if (!isInView(ScrollLayout::paintedWidth, ScrollLayout::paintedWidth + ScrollLayout::colophonWidth))
        return;
    const qreal side = pixels(0.2);
    const QRectF area(pixels(ScrollLayout::paintedWidth + 0.05), frame_.view.center().y() - pixels(0.28),
                      pixels(ScrollLayout::colophonWidth - 0.14), pixels(0.33));
    const auto [earned, all] = starsAmong(frame_.itinerary, [](const Stage&) { return true; });
    setFont(0.056, true);
    painter_.setPen(ink_);
    painter_.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                      tr("You have sailed the whole scroll, and gathered %1 of its %2 stars.").arg(earned).arg(all));
    //: Carved in the seal at the end of the scroll.
    const QString inscription = tr("THE END");
    paintSeal(painter_, {area.center().x() - side / 2, area.bottom(), side, side}, inscription);
}

void ScrollPainter::paintPath()
{
    const QList<Stop>& stops = frame_.itinerary.stops;
    painter_.setPen(Qt::NoPen);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        const QLineF leg(frame_.layout.centreOf(index - 1), frame_.layout.centreOf(index));
        if (!isInView(leg.x1(), leg.x2()))
            continue;
        const QColor faint = isPainted_ ? withAlpha(paper_, 0.7) : withAlpha(ink_, 0.4);
        painter_.setBrush(stops[index].isReached ? red_ : faint);
        const int dots = qRound(leg.length() / 0.026);
        for (int dot = 1; dot < dots; ++dot)
            painter_.drawEllipse(squareAbout(leg.pointAt(qreal(dot) / dots) * frame_.unit, pixels(0.0065)));
    }
}

void ScrollPainter::paintStop(qsizetype index)
{
    const Stop& stop = frame_.itinerary.stops[index];
    const QPointF centre = frame_.layout.centreOf(index);
    if (!isInView(centre.x() - 0.1, centre.x() + 0.1))
        return;
    const bool isPassed = stop.record.stars > 0;
    const qreal radius = pixels(ScrollLayout::stopRadius) * (stop.kind == Stop::Kind::Lessons ? 0.78 : 1);
    const QRectF disc = squareAbout(centre * frame_.unit, radius * (stop.isReached ? 1 : 0.82));
    if (index == frame_.selected) {
        painter_.setPen(QPen(ink_, pixels(frame_.hasFocus ? 0.005 : 0.002)));
        painter_.setBrush(isPainted_ ? goldLeaf : paper_);
        painter_.drawEllipse(squareAbout(disc.center(), radius + pixels(0.016)));
    }
    const QColor faint = mixed(ink_, paper_, 0.38);
    const QColor mark = isPassed ? paper_ : (stop.isReached ? ink_ : faint);
    painter_.setPen(QPen(isPassed ? paper_ : (stop.isReached ? red_ : withAlpha(faint, 0.5)),
                         pixels(stop.isReached ? 0.006 : 0.003)));
    painter_.setBrush(isPassed ? red_ : (stop.isReached ? paper_ : mixed(paper_, ink_, 0.1)));
    painter_.drawEllipse(disc);

    const QRectF face = squareAbout(disc.center(), disc.width() * 0.3);
    if (stop.isReached && !stop.isOpen()) {
        paintLock(face, mark);
    } else if (stop.kind == Stop::Kind::Lessons) {
        paintBook(face, mark);
    } else if (stop.kind == Stop::Kind::Ending && isPainted_) {
        paintLantern(painter_, squareAbout(disc.center(), disc.width() * 0.42));
    } else if (stop.kind == Stop::Kind::Ending) {
        paintStars(painter_, face, 1, 1);
    } else {
        setFont(stop.isReached ? 0.054 : 0.044, false);
        painter_.setPen(mark);
        painter_.drawText(disc, Qt::AlignCenter, QString::number(stop.stage->number));
    }
    if (stop.kind == Stop::Kind::Stage && isPassed) {
        const qreal side = pixels(0.042);
        const QRectF line(disc.center().x() - 1.5 * side, disc.bottom() - side * 0.3, 3 * side, side);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(isPainted_ ? withAlpha(ink_, 0.85) : paper_);
        painter_.drawRoundedRect(line.adjusted(-side / 8, 0, side / 8, 0), side / 2, side / 2);
        paintStars(painter_, line, stop.record.stars, LearningProgress::mostStars,
                   isPainted_ ? withAlpha(paper_, 0.6) : faint);
    }
}

void ScrollPainter::paintBook(const QRectF& square, const QColor& colour)
{
    for (const qreal side : {-1, 1}) {
        const auto at = [&](qreal x, qreal y) { return square.center() + QPointF(side * x, y) * square.width(); };
        QPainterPath page(at(0.04, -0.27));
        page.quadTo(at(0.25, -0.44), at(0.52, -0.35));
        page.lineTo(at(0.52, 0.32));
        page.quadTo(at(0.25, 0.23), at(0.04, 0.4));
        painter_.fillPath(page, colour);
    }
}

void ScrollPainter::paintLock(const QRectF& square, const QColor& colour)
{
    const qreal side = square.width();
    painter_.setPen(QPen(colour, side * 0.13));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(square.adjusted(side * 0.27, side * 0.05, -side * 0.27, -side * 0.2), side * 0.23,
                             side * 0.23);
    painter_.fillRect(square.adjusted(side * 0.1, side * 0.42, -side * 0.1, 0), colour);
}

/// Paints the silk along both edges, and the roller at each end.
void ScrollPainter::paintMount()
{
    const QColor silk = isPainted_ ? QColor(0xb9, 0x9a, 0x62) : frame_.theme.border;
    const QColor wood = isPainted_ ? QColor(0x5a, 0x32, 0x24) : frame_.theme.text;
    const QRectF view = frame_.view;
    const qreal edge = std::round(pixels(silkHeight));
    for (const qreal top : {view.top() - edge, view.bottom()})
        painter_.fillRect(QRectF(view.left(), top, view.width(), edge), silk);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
    const qreal width = pixels(rollerWidth);
    for (const qreal left : {-width, pixels(frame_.unrolledWidth)}) {
        const QRectF roll(left, view.top() - edge, width, view.height() + 2 * edge);
        painter_.setBrush(wood);
        painter_.drawRoundedRect(roll.adjusted(width / 5, -edge, -width / 5, edge), edge / 3, edge / 3);
        QLinearGradient round(roll.topLeft(), roll.topRight());
        round.setStops({{0, silk.darker(150)}, {0.35, silk.lighter(125)}, {1, silk.darker(170)}});
        painter_.fillRect(roll, isPainted_ ? QBrush(round) : QBrush(silk));
    }
}

} // namespace fangkuai
