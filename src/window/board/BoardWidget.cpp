#include "window/board/BoardWidget.h"

#include "window/board/Backdrop.h"
#include "window/board/BoardAccessible.h"
#include "window/board/DevicePixels.h"

#include <QAccessible>
#include <QMouseEvent>
#include <QPainter>

namespace fangkuai {

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent)
{
    installBoardAccessibility();
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    effectClock_.start();
}

void BoardWidget::setTheme(const Theme& theme)
{
    if (theme == renderer_.theme())
        return;
    renderer_.setTheme(theme);
    update();
}

void BoardWidget::setScene(Scene scene)
{
    std::swap(scene_, scene);
    if (scene.shape == scene_.shape) {
        currentLayout();
        updateDevicePixels(renderer_.difference(scene, scene_));
    } else {
        updateGeometry();
        update();
        emit layoutChanged();
    }
    if (QAccessible::isActive())
        announceChangedReadouts(*this, scene);
}

void BoardWidget::addEffect(Effect effect)
{
    if ((reducedMotion_ && !effect.isAnnouncement()) || !effect.showsIn(renderer_.theme()) || !isVisible())
        return;
    if (effects().empty() || effects_.untilNextFrame() > EffectList::framePeriod) {
        advanceEffects();
        frameTimer_.start(EffectList::framePeriod.count(), Qt::PreciseTimer, this);
    }
    effect.still = reducedMotion_;
    updateDevicePixels(effects_.add(std::move(effect), currentLayout()));
    updateCoveredLists();
}

void BoardWidget::advanceEffects()
{
    updateDevicePixels(effects_.advanceTo(Millis(effectClock_.elapsed()), currentLayout()));
    updateCoveredLists();
}

void BoardWidget::updateCoveredLists()
{
    const BoardLayout& layout = currentLayout();
    QRegion covered;
    for (const QRect& list : {layout.legend, layout.sections}) {
        if (std::ranges::any_of(effects(), [&](const Effect& each) { return each.bounds(layout).intersects(list); }))
            covered += list;
    }
    updateDevicePixels(std::exchange(coveredLists_, covered) ^ covered);
}

void BoardWidget::clearEffects()
{
    for (const Effect& effect : effects())
        updateDevicePixels(effect.bounds(currentLayout()));
    effects_.clear();
    updateCoveredLists();
    frameTimer_.stop();
}

QRect BoardWidget::cellRect(Point cell)
{
    return inWidget(currentLayout().cellRect(cell));
}

std::optional<QPointF> BoardWidget::placeAt(QPointF position)
{
    const BoardLayout& layout = currentLayout();
    const QPointF pixel = position * devicePixelRatio();
    if (!layout.field.contains(pixel.toPoint()))
        return std::nullopt;
    return QPointF(pixel.x() - layout.field.left(), layout.field.bottom() - pixel.y()) / layout.cell;
}

QRect BoardWidget::holdArea()
{
    return inWidget(currentLayout().hold);
}

QRect BoardWidget::buttonArea()
{
    return inWidget(currentLayout().buttons);
}

QRect BoardWidget::areaBelowNext()
{
    return inWidget(currentLayout().belowNext());
}

QRect BoardWidget::inWidget(const QRectF& devicePixels) const
{
    return {(devicePixels.topLeft() / devicePixelRatio()).toPoint(),
            (devicePixels.size() / devicePixelRatio()).toSize()};
}

QSize BoardWidget::sizeHint() const
{
    return scene_.shape.hasPanels ? QSize(760, 680) : QSize(168, 360);
}

QSize BoardWidget::minimumSizeHint() const
{
    return scene_.shape.hasPanels ? QSize(320, 320) : QSize(105, 225);
}

const BoardLayout& BoardWidget::currentLayout()
{
    const qreal pixelRatio = devicePixelRatio();
    renderer_.setGeometry(size() * pixelRatio, pixelRatio, scene_.shape);
    return renderer_.layout();
}

void BoardWidget::updateDevicePixels(const QRegion& region)
{
    update(rescaled(region, 1 / devicePixelRatio()));
}

void BoardWidget::paintEvent(QPaintEvent* event)
{
    const BoardLayout& layout = currentLayout();
    QPainter painter(this);
    useDevicePixels(painter);

    const QRegion dirty = rescaled(event->region(), layout.pixelRatio);
    if (!layout.field.contains(dirty.boundingRect()))
        paintGround(painter, dirty - layout.field);
    renderer_.paint(painter, scene_, dirty);
    if (dirty.intersects(coveredLists_))
        paintGround(painter, dirty & coveredLists_);
    renderer_.paintEffects(painter, scene_, effects_, dirty);
}

/// The board stays opaque and copies what lies behind it, so that a move repaints none of its ancestors.
void BoardWidget::paintGround(QPainter& painter, const QRegion& region) const
{
    if (backdrop_) {
        backdrop_->paintBehind(*this, painter, region);
        return;
    }
    for (const QRect& rect : region)
        painter.fillRect(rect, isOnPanel() ? renderer_.theme().card : renderer_.theme().window);
}

void BoardWidget::updateGround()
{
    updateDevicePixels(QRegion(QRect({}, currentLayout().size)) - currentLayout().field);
}

void BoardWidget::showEvent(QShowEvent* /*event*/)
{
    backdrop_ = isOnPanel() ? nullptr : Backdrop::behind(*this);
    if (backdrop_)
        connect(backdrop_, &Backdrop::changed, this, &BoardWidget::updateGround, Qt::UniqueConnection);
}

void BoardWidget::moveEvent(QMoveEvent* /*event*/)
{
    updateGround(); // Qt shifts the pixels of an opaque widget, but the landscape stays where it is.
}

void BoardWidget::resizeEvent(QResizeEvent* /*event*/)
{
    updateCoveredLists();
    emit layoutChanged();
}

void BoardWidget::timerEvent(QTimerEvent* /*event*/)
{
    advanceEffects();
    if (effects().empty())
        frameTimer_.stop();
    else
        frameTimer_.start(static_cast<int>(effects_.untilNextFrame().count()), Qt::PreciseTimer, this);
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    lastTouch_ = event->position();
    mouseMoveEvent(event);
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    touchAlong(std::exchange(lastTouch_, event->position()), event->position(), event->buttons());
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    emit touchEnded();
}

/// Touches every cell between two positions, because a quick drag reports only a few of them.
void BoardWidget::touchAlong(QPointF from, QPointF to, Qt::MouseButtons buttons)
{
    const BoardLayout layout = currentLayout();
    const QLineF path(from * devicePixelRatio(), to * devicePixelRatio());
    const int steps = 1 + static_cast<int>(2 * path.length() / layout.cell);
    std::optional<Point> previous;
    for (int step = 1; step <= steps; ++step) {
        const std::optional<Point> cell = layout.cellAt(path.pointAt(qreal(step) / steps).toPoint());
        if (cell && std::exchange(previous, cell) != cell)
            emit cellTouched(*cell, buttons);
    }
}

} // namespace fangkuai

#include "moc_BoardWidget.cpp"
