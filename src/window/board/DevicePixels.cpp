#include "window/board/DevicePixels.h"

#include <QPainter>

#include <cmath>

namespace fangkuai {

void useDevicePixels(QPainter& painter)
{
    const QTransform toDevice = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(std::round(toDevice.dx()), std::round(toDevice.dy()))
                              * toDevice.inverted());
}

QRegion rescaled(const QRegion& region, qreal factor)
{
    if (factor == 1)
        return region;
    QRegion result;
    for (const QRect& rect : region) {
        const QRectF exact(QPointF(rect.topLeft()) * factor, QSizeF(rect.size()) * factor);
        result += exact.toAlignedRect().adjusted(-1, -1, 1, 1);
    }
    return result;
}

} // namespace fangkuai
