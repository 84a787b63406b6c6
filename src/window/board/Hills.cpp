#include "window/board/Hills.h"

#include "window/board/Jitter.h"
#include "window/board/Theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace fangkuai {
namespace {

/// A wash is soft, so it is computed this coarsely at any size. Only its edge and the brushwork need every pixel.
constexpr qreal texelsPerUnit = 220;
/// How far a peak's skirts reach, in half widths.
constexpr qreal skirt = 3;

qreal smoothed(qreal share)
{
    share = share < 0 ? 0 : (share > 1 ? 1 : share);
    return share * share * (3 - 2 * share);
}

/// Returns smooth value noise from -1 to 1, with bumps about a unit apart.
qreal noise(qreal x, qreal y)
{
    const auto corner = [](qreal column, qreal row) {
        const std::uint64_t bits = scramble(static_cast<std::uint64_t>(static_cast<std::int64_t>(column + row * 7919)));
        return static_cast<qreal>(bits & 0xffff) / 0x8000 - 1;
    };
    const qreal left = std::floor(x);
    const qreal top = std::floor(y);
    const qreal across = smoothed(x - left);
    const auto along = [&](qreal row) { return corner(left, row) * (1 - across) + corner(left + 1, row) * across; };
    const qreal down = smoothed(y - top);
    return along(top) * (1 - down) + along(top + 1) * down;
}

QRectF extentOf(const Hills& hills)
{
    QRectF extent;
    for (const Hills::Peak& peak : hills.peaks) {
        const qreal reach = skirt * peak.halfWidth;
        extent |= QRectF(QPointF(peak.x - reach, peak.top - 0.03), QPointF(peak.x + reach, hills.foot));
    }
    return extent;
}

/// Ink gathers under the ridge and in the folds that run down from it, and thins into mist towards the foot.
QImage washOf(const Hills& hills, const QRectF& extent)
{
    QImage wash((extent.size() * texelsPerUnit).toSize() + QSize(1, 1), QImage::Format_ARGB32);
    wash.fill(Qt::transparent);
    std::array<QRgb, 64> tones{};
    for (std::size_t i = 0; i < tones.size(); ++i)
        tones[i] = mixed(hills.thinned, hills.ink, static_cast<qreal>(i) / (tones.size() - 1)).rgb() & RGB_MASK;

    const qreal mistDepth = 0.62 * extent.height();
    for (int column = 0; column < wash.width(); ++column) {
        constexpr qreal step = 0.012;
        const qreal x = extent.left() + (column + 0.5) / texelsPerUnit;
        const qreal ridge = hills.ridgeAt(x);
        const qreal before = hills.ridgeAt(x - step);
        const qreal after = hills.ridgeAt(x + step);
        const qreal slant = std::hypot(1, (after - before) / (2 * step));
        // Start a little above the ridge, so that smoothing finds ink on both sides of the edge.
        const qreal from = (std::min({ridge, before, after}) - extent.top()) * texelsPerUnit - 2;
        for (int row = std::max(0, static_cast<int>(from)); row < wash.height(); ++row) {
            const qreal y = extent.top() + (row + 0.5) / texelsPerUnit;
            const qreal depth = std::max(0.0, y - ridge);
            const qreal cloud = noise(x * 5 + hills.seed, y * 17);
            const qreal cover = smoothed((hills.foot - y) / mistDepth * (1 + 0.38 * cloud));
            qreal density = 1;
            if (hills.detail > 0 && cover > 0) {
                const qreal bent = x + 0.014 * noise(x * 13, y * 15 + hills.seed) + 0.1 * y;
                const qreal folds = 0.6 * noise(bent * 34, y * 7 + hills.seed) + 0.4 * noise(bent * 90, y * 26);
                const qreal rim = 1 / (1 + depth / std::sqrt(slant) * 22);
                density = smoothed(1 - hills.detail * (0.72 * (1 - rim) - 0.36 * folds));
            }
            const QRgb tone = tones[static_cast<std::size_t>(density * (tones.size() - 1))];
            wash.setPixel(column, row, tone | static_cast<QRgb>(cover * hills.ink.alpha()) << 24);
        }
    }
    return wash.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// Paints dabs that stand for shrubs, in clumps along the ridge, and dry strokes on the slopes.
void paintBrushwork(QPainter& painter, const Hills& hills, const QRectF& extent)
{
    Jitter jitter(hills.seed);
    const auto strengthAt = [&](qreal y) { return smoothed(1.7 * (hills.foot - y) / extent.height() - 0.35); };
    for (qreal x = extent.left(); x < extent.right(); x += jitter.between(0.0003, 0.0024)) {
        const qreal sunk = std::pow(jitter.between(0, 1), 4) * 0.035;
        const QPointF at(x, hills.ridgeAt(x) + sunk);
        const qreal size = jitter.between(0.0008, 0.0023);
        if (noise(x * 30, hills.seed) < -0.15 || strengthAt(at.y()) == 0)
            continue;
        painter.setBrush(withAlpha(hills.ink, 0.85 * strengthAt(at.y())));
        painter.drawEllipse(at, size * 1.5, size);
    }
    for (qreal x = extent.left(); x < extent.right(); x += jitter.between(0.003, 0.011)) {
        // Each stroke follows the ridge some way below it, as a ledge does.
        const qreal sunk = jitter.between(0.008, 0.4 * extent.height());
        const qreal thickness = jitter.between(0.002, 0.011);
        const qreal pitch = jitter.between(0.001, 0.003);
        constexpr int steps = 12;
        QPolygonF ledge;
        for (int i = 0; i <= steps; ++i) {
            const QPointF at(x + i * pitch, hills.ridgeAt(x + i * pitch) + sunk);
            ledge.prepend(at);
            ledge.append(at + QPointF(0, thickness * 4 * i * (steps - i) / (steps * steps)));
        }
        painter.setBrush(withAlpha(hills.ink, 0.62 * hills.detail * strengthAt(ledge.boundingRect().bottom())));
        painter.drawPolygon(ledge);
    }
}

} // namespace

qreal Hills::ridgeAt(qreal x) const
{
    qreal height = 0;
    for (const Peak& peak : peaks) {
        const qreal along = (x - peak.x) / peak.halfWidth;
        if (std::abs(along) >= skirt)
            continue;
        // Shifting the slopes sideways gives them shoulders, and leaves the summit at its height.
        const qreal off =
            std::abs(along + 0.2 * noise(along * 2.4, seed + peak.top * 90) + 0.055 * noise(along * 7.5, seed));
        const qreal tower = 0.72 / (1 + off * off * (0.9 + off * off * 1.7)) + 0.28 / (1 + off * off * 0.55);
        height = std::max(height, (foot - peak.top) * tower * smoothed((skirt - std::abs(along)) / 1.6));
    }
    const qreal crags = 0.004 * noise(x * 55, seed) + 0.0016 * noise(x * 170, seed);
    return foot - height + crags * std::min(1.0, height * 6) * (0.5 + detail);
}

void Hills::paint(QPainter& painter) const
{
    constexpr qreal step = 0.002;
    constexpr qreal margin = 0.02;
    QRectF extent = extentOf(*this);
    const QRectF visible = painter.clipBoundingRect();
    extent.setLeft(std::max(extent.left(), visible.left() - margin));
    extent.setRight(std::min(extent.right(), visible.right() + margin));
    QPolygonF outline{extent.bottomRight(), extent.bottomLeft()};
    for (qreal x = extent.left(); x < extent.right(); x += step)
        outline << QPointF(x, std::min(ridgeAt(x), foot));

    QBrush wash(washOf(*this, extent));
    wash.setTransform(
        QTransform::fromTranslate(extent.left(), extent.top()).scale(1 / texelsPerUnit, 1 / texelsPerUnit));
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(outline);
    if (detail > 0.5)
        paintBrushwork(painter, *this, extent);
}

} // namespace fangkuai
