#include "window/board/Sweeps.h"

#include "window/board/Jitter.h"

#include <QPainter>

namespace fangkuai {
namespace {

constexpr int bristles = 15;

void paintBrushSweep(QPainter& painter, const QRectF& area, const QColor& ink)
{
    const qreal pitch = area.height() / bristles;
    Jitter jitter(2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (int bristle = 0; bristle < bristles; ++bristle) {
        const qreal off = 2.0 * bristle / (bristles - 1) - 1;
        const qreal from = area.left() + area.width() * (0.045 * off * off - 0.02 * off + jitter.between(0, 0.02));
        const qreal length = (area.right() - from) * (jitter.between(0.9, 1) - 0.05 * off * off);
        const qreal y = area.top() + (bristle + 0.5) * pitch;
        const qreal dry = from + length * 0.88;
        const std::array outline{QPointF(from, y + pitch * 0.4), QPointF(from + pitch, y - pitch * 0.4),
                                 QPointF(dry, y - pitch * 1.3),  QPointF(from + length, y - pitch),
                                 QPointF(dry, y + pitch * 0.3),  QPointF(from + pitch, y + pitch * 1.2)};
        painter.drawConvexPolygon(outline.data(), outline.size());
    }
    painter.restore();
}

} // namespace

void SweepCache::paint(QPainter& painter, const QRect& area, const QColor& ink, qreal share)
{
    constexpr std::size_t mostImages = 24;
    if (images_.size() > mostImages)
        clear();
    // The outer bristles reach beyond the area.
    const int margin = area.height() / bristles + 1;
    QRect whole = area + margin * QMargins(1, 1, 1, 1);
    const qreal pixelRatio = painter.deviceTransform().m11();
    const QSize pixels = whole.size() * pixelRatio;
    QImage& image = images_[{pixels.width(), pixels.height(), ink.rgba()}];
    if (image.isNull() && !area.isEmpty()) {
        image = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::transparent);
        QPainter imagePainter(&image);
        paintBrushSweep(imagePainter, QRect({margin, margin}, area.size()), ink);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // With it, Qt would not use its quick way of scaling.
    whole.setWidth(qRound(whole.width() * share));
    painter.drawImage(whole, image);
    painter.restore();
}

} // namespace fangkuai
