#include "window/study/Timeline.h"

#include "view/Boxes.h"
#include "view/Theme.h"
#include "window/kit/Zoom.h"

#include <QMouseEvent>
#include <QPainter>

namespace fangkuai {

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setSingleStep(1'000);
    setPageStep(10'000);
}

void Timeline::setReview(Review review)
{
    review_ = std::move(review);
    updateGeometry();
    update();
}

QSize Timeline::sizeHint() const
{
    return {200, qRound(2 * knobRadius()) + 8 + (review_.moments.empty() ? 0 : curveHeight())};
}

qreal Timeline::knobRadius() const
{
    return zoomed(this, 8);
}

int Timeline::curveHeight() const
{
    return zoomed(this, window()->height() < 500 ? 20 : 36);
}

QRectF Timeline::track() const
{
    return {knobRadius(), height() - knobRadius() * 1.25 - 4, width() - 2 * knobRadius(), knobRadius() / 2};
}

qreal Timeline::xOf(Millis time) const
{
    return track().left() + track().width() * static_cast<qreal>(time.count()) / std::max(1, maximum());
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintQuality(painter);

    const QColor accent = palette().color(QPalette::Highlight);
    const QPointF knob(xOf(Millis(value())), track().center().y());
    paintBox(painter, track(), mixed(palette().color(QPalette::Button), palette().color(QPalette::Text), 0.15),
             Qt::transparent, 2);
    paintBox(painter, QRectF(track().topLeft(), QPointF(knob.x(), track().bottom())), accent, Qt::transparent, 2);
    paintBox(painter, QRectF(knob, QSizeF()) + QMarginsF(1, 1, 1, 1) * knobRadius(), accent,
             hasFocus() ? palette().color(QPalette::Text) : accent, knobRadius(), 2);
}

void Timeline::paintQuality(QPainter& painter) const
{
    if (review_.moments.empty())
        return;
    const qreal floor = track().top();
    const auto pointOf = [&](const Review::Moment& moment) {
        return QPointF(xOf(moment.at), floor - moment.quality * curveHeight());
    };
    QPolygonF curve{pointOf({Millis::zero(), review_.moments.front().quality})};
    for (const Review::Moment& moment : review_.moments) {
        // At most a point a pixel, however long the game.
        if (pointOf(moment).x() >= curve.back().x() + 1)
            curve.append(pointOf(moment));
    }

    const QColor ink = palette().color(QPalette::PlaceholderText);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(ink, 0.2));
    painter.drawPolygon(curve + QPolygonF{{curve.back().x(), floor}, {track().left(), floor}});
    painter.setPen(QPen(ink, 1));
    painter.drawPolyline(curve);

    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().brightText());
    for (const Mistake& mistake : review_.mistakes) {
        if (mistake.pieceNumber <= std::ssize(review_.moments))
            painter.drawEllipse(pointOf(review_.moments[mistake.pieceNumber - 1]), knobRadius() / 2, knobRadius() / 2);
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(qRound(maximum() * std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0)));
}

} // namespace fangkuai
