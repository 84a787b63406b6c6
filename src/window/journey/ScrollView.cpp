#include "window/journey/ScrollView.h"

#include "data/storage/Preferences.h"
#include "window/journey/ScrollPainter.h"
#include "window/kit/Appearance.h"
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <cmath>

namespace fangkuai {

using namespace std::chrono_literals;

ScrollView::ScrollView(const Appearance& appearance, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), appearance_(appearance), preferences_(preferences)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    voyage_.setKeyValues({{0, 0.0}, {1, 1.0}});
    connect(&voyage_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const auto between = [&](qreal Pose::* part) { return std::lerp(from_.*part, to_.*part, value.toReal()); };
        pose_ = {between(&Pose::ferry), between(&Pose::centre), between(&Pose::unrolled)};
        update();
    });
    connect(&paintings_, &Paintings::painted, this, qOverload<>(&QWidget::update));
    connect(&appearance, &Appearance::changed, this, qOverload<>(&QWidget::update));
}

void ScrollView::setItinerary(const Itinerary& itinerary)
{
    itinerary_ = itinerary;
    layout_ = ScrollLayout(itinerary);
}

void ScrollView::select(qsizetype stop, Travel travel)
{
    selected_ = std::clamp<qsizetype>(stop, 0, itinerary_.furthest());
    const qreal x = layout_.centreOf(selected_).x();
    const bool isEnding = itinerary_.stops[selected_].kind == Stop::Kind::Ending;
    to_ = {.ferry = x, .centre = x + (isEnding ? 0.5 : 0), .unrolled = layout_.unrolledWidth()};
    // New ground is crossed slowly, so that the player sees the scroll unroll.
    const auto duration = to_.unrolled > pose_.unrolled + 0.1 ? 1100ms : 320ms;
    sail(travel == Travel::AtOnce ? 0ms : duration, QEasingCurve::OutCubic);
    emit selectionChanged();
}

void ScrollView::setPassengers(int passengers)
{
    passengers_ = passengers;
    update();
}

void ScrollView::lookBack()
{
    if (preferences_.options().reducedMotion) {
        select(0);
        return;
    }
    voyage_.stop();
    pose_.ferry = pose_.centre = layout_.centreOf(0).x();
    sail(30s, QEasingCurve::InOutSine);
}

void ScrollView::sail(std::chrono::milliseconds duration, QEasingCurve::Type curve)
{
    voyage_.stop();
    if (duration == 0ms || preferences_.options().reducedMotion) {
        pose_ = to_;
        update();
        return;
    }
    from_ = pose_;
    // A change of the duration or the curve would report a value at once, which belongs to the previous voyage.
    QSignalBlocker blocker(voyage_);
    voyage_.setDuration(static_cast<int>(duration.count()));
    voyage_.setEasingCurve(curve);
    voyage_.start();
    update();
}

void ScrollView::panTo(qreal centre)
{
    voyage_.stop();
    pose_ = to_;
    pose_.centre = clampedCentre(centre);
    update();
}

/// In a low window the paintings lose some sky, so that the stops stay large enough to read and to click.
int ScrollView::unit() const
{
    return std::max(qRound(height() / (1 + 4 * ScrollPainter::silkHeight)), 300);
}

/// Returns the room above and below the paintings, for the silk and the knobs of the rollers.
int ScrollView::rim() const
{
    return 2 * qRound(unit() * ScrollPainter::silkHeight);
}

/// At first the scroll lies open across the window, but never shows more than the first place.
qreal ScrollView::unrolledWidth() const
{
    const qreal room = qreal(width()) / unit() - 3 * ScrollPainter::rollerWidth;
    return std::max(pose_.unrolled, std::min<qreal>(room, ScrollLayout::placeWidth));
}

qreal ScrollView::clampedCentre(qreal centre) const
{
    const qreal half = width() / 2.0 / unit() - 1.5 * ScrollPainter::rollerWidth;
    return 2 * half >= unrolledWidth() ? unrolledWidth() / 2 : std::clamp(centre, half, unrolledWidth() - half);
}

QPoint ScrollView::origin() const
{
    return {qRound(width() / 2.0 - clampedCentre(pose_.centre) * unit()), height() - rim() - unit()};
}

QPoint ScrollView::positionOf(qsizetype stop) const
{
    return origin() + (layout_.centreOf(stop) * unit()).toPoint();
}

std::optional<qsizetype> ScrollView::reachedStopAt(QPointF position) const
{
    const std::optional<qsizetype> stop = layout_.stopAt((position - origin()) / unit());
    return stop && itinerary_.stops[*stop].isReached ? stop : std::nullopt;
}

void ScrollView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    const QRect view = rect().adjusted(0, rim(), 0, -rim()).translated(-origin())
        & QRect(0, 0, qRound(unrolledWidth() * unit()), unit());
    if (theme.scenery == Theme::Scenery::None) {
        paintings_.release();
    } else {
        const auto placeAt = [this](int x) {
            return allPlaces[std::min<std::size_t>(x / (ScrollLayout::placeWidth * unit()), allPlaces.size() - 1)];
        };
        paintings_.keep(placeAt(view.left()), placeAt(std::max(view.left(), view.right())),
                        QSize(ScrollLayout::placeWidth, 1) * unit() * devicePixelRatio());
    }
    QPainter painter(this);
    for (const QRect& bare : QRegion(rect()) - view.translated(origin()))
        painter.fillRect(bare, theme.window);
    painter.translate(origin());
    const ScrollFrame frame{.itinerary = itinerary_,
                            .layout = layout_,
                            .paintings = paintings_,
                            .theme = theme,
                            .font = font(),
                            .unit = unit(),
                            .view = view,
                            .unrolledWidth = unrolledWidth(),
                            .ferry = pose_.ferry,
                            .passengers = passengers_,
                            .selected = selected_,
                            .hasFocus = hasFocus()};
    ScrollPainter(painter, frame).paint();
}

void ScrollView::hideEvent(QHideEvent* /*event*/)
{
    sail(0ms, QEasingCurve::Linear);
    paintings_.release();
}

void ScrollView::keyPressEvent(QKeyEvent* event)
{
    constexpr int stopsInPage = 10;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        select(selected_ + (event->key() == Qt::Key_Left ? -1 : 1));
        break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        select(selected_ + (event->key() == Qt::Key_PageUp ? -stopsInPage : stopsInPage));
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        select(event->key() == Qt::Key_Home ? 0 : itinerary_.furthest());
        break;
    case Qt::Key_Space:
        if (!event->isAutoRepeat())
            emit activated();
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void ScrollView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        drag_ = Drag{.pressedAt = event->position().x(), .centre = clampedCentre(pose_.centre)};
}

void ScrollView::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(reachedStopAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!drag_)
        return;
    const qreal moved = event->position().x() - drag_->pressedAt;
    drag_->hasMoved = drag_->hasMoved || std::abs(moved) >= QApplication::startDragDistance();
    if (drag_->hasMoved)
        panTo(drag_->centre - moved / unit());
}

void ScrollView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    const std::optional<qsizetype> stop = reachedStopAt(event->position());
    if (!drag || drag->hasMoved || !stop)
        return;
    if (*stop == selected_) {
        emit activated();
        return;
    }
    // The scroll holds still, so that a second click finds the same stop under the pointer.
    const qreal centre = pose_.centre;
    select(*stop);
    to_.centre = pose_.centre = centre;
}

void ScrollView::wheelEvent(QWheelEvent* event)
{
    constexpr qreal anglePerUnit = 600;
    panTo(clampedCentre(pose_.centre) - (event->angleDelta().x() + event->angleDelta().y()) / anglePerUnit);
}

} // namespace fangkuai

#include "moc_ScrollView.cpp"
