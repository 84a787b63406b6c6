#include "window/board/Backdrop.h"

#include "window/board/DevicePixels.h"
#include "window/board/Landscape.h"

#include <QPaintEvent>
#include <QPainter>

namespace fangkuai {

Backdrop::Backdrop(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

Backdrop* Backdrop::behind(const QWidget& widget)
{
    // The search stops at a window, because a dialog has a parent but a background of its own.
    for (const QWidget* child = &widget; !child->isWindow(); child = child->parentWidget()) {
        if (auto* backdrop = qobject_cast<Backdrop*>(child->parentWidget()))
            return backdrop;
    }
    return nullptr;
}

void Backdrop::setTheme(const Theme& theme)
{
    if (std::exchange(theme_, theme) == theme)
        return;
    // A picture in another theme's colours cannot be kept meanwhile: the new text might not be readable on it.
    if (shown_.scenery != theme.scenery || picture_.isNull())
        showPicture({}, {});
    if (isVisible())
        requestPicture();
}

void Backdrop::setVista(Vista vista)
{
    if (std::exchange(vista_, vista) != vista && isVisible())
        requestPicture();
}

Backdrop::PictureKey Backdrop::wanted() const
{
    if (theme_.scenery == Theme::Scenery::None || size().isEmpty())
        return {};
    return {theme_.scenery, vista_, size() * devicePixelRatio()};
}

/// Only one picture is rendered at a time, so of all the sizes that a drag goes through, the latest comes next.
void Backdrop::requestPicture()
{
    const PictureKey key = wanted();
    if (painting_ || key == shown_ || key.size.isEmpty())
        return;
    painting_ = true;
    const auto paint = [key, theme = theme_] {
        QImage picture(key.size, QImage::Format_RGB32);
        if (QPainter painter; !picture.isNull() && painter.begin(&picture))
            paintLandscape(painter, picture.rect(), theme, key.vista);
        return picture;
    };
    worker_.post(paint, this, [this, key](const QImage& picture) {
        painting_ = false;
        if (key.scenery == theme_.scenery)
            showPicture(key, picture);
        requestPicture();
    });
}

void Backdrop::showPicture(const PictureKey& key, const QImage& picture)
{
    shown_ = key;
    picture_ = picture;
    update();
    emit changed();
}

void Backdrop::paintBehind(const QWidget& descendant, QPainter& painter, const QRegion& region)
{
    // The request is queued, so that the window is on the screen before the worker competes for a core.
    if (!painting_ && !isSettled())
        QMetaObject::invokeMethod(this, &Backdrop::requestPicture, Qt::QueuedConnection);

    const auto originOf = [this](const QWidget& widget) {
        return widget.mapTo(window(), QPoint()) * devicePixelRatio();
    };
    const QRect whole(originOf(*this) - originOf(descendant), size() * devicePixelRatio());
    for (const QRect& rect : picture_.isNull() ? region : region - whole)
        painter.fillRect(rect, theme_.window);
    if (picture_.isNull())
        return;
    // The scale is 1, except while an old picture is stretched to stand in for a new size.
    const QTransform toPicture =
        QTransform::fromScale(qreal(picture_.width()) / whole.width(), qreal(picture_.height()) / whole.height())
            .translate(-whole.left(), -whole.top());
    for (const QRect& rect : region& whole)
        painter.drawImage(QRectF(rect), picture_, toPicture.mapRect(QRectF(rect)));
}

void Backdrop::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    useDevicePixels(painter);
    paintBehind(*this, painter, rescaled(event->region(), devicePixelRatio()));
}

void Backdrop::resizeEvent(QResizeEvent* /*event*/)
{
    emit changed();
}

} // namespace fangkuai

#include "moc_Backdrop.cpp"
