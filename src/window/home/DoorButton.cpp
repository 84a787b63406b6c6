#include "window/home/DoorButton.h"

#include "window/board/Boxes.h"
#include "window/board/Pictures.h"
#include "window/board/Typeface.h"
#include "window/kit/Appearance.h"
#include "window/kit/CachedPictures.h"
#include "window/kit/CardFace.h"
#include "window/kit/Zoom.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace fangkuai {
namespace {

/// Returns a unit circle as one turn of a brush, which lands heavily at the lower left and lifts off before it closes.
QPolygonF brushRing()
{
    constexpr int steps = 56;
    QPolygonF outer;
    QPolygonF inner;
    for (int step = 0; step <= steps; ++step) {
        const qreal along = static_cast<qreal>(step) / steps;
        const qreal angle = std::numbers::pi * (0.62 + 1.93 * along);
        const qreal pressure = std::sqrt(std::min(1.0, along * 30)) * std::pow(1 - along, 0.6);
        const qreal half = 0.05 * pressure * (1 + 0.18 * std::sin(11 * along));
        const QPointF direction(std::cos(angle), std::sin(angle));
        outer.append(direction * (0.93 + half));
        inner.prepend(direction * (0.93 - half));
    }
    return outer + inner;
}

/// The ring is slow to draw, and all doors but the lit one have the same.
QPixmap gatePicture(int diameter, qreal pixelRatio, const QColor& ground, const QColor& ink)
{
    const QString key = QStringLiteral("gate %1 %2").arg(ground.rgba()).arg(ink.rgba());
    return cachedPicture(key, diameter, pixelRatio, [&](QPainter& painter, const QRect& square) {
        enterSquare(painter, square);
        painter.setBrush(ground);
        painter.drawEllipse(QPointF(), 0.93, 0.93);
        painter.setBrush(ink);
        painter.drawPolygon(brushRing());
    });
}

} // namespace

DoorButton::DoorButton(const Appearance& appearance, QWidget* parent) : QAbstractButton(parent), appearance_(appearance)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void DoorButton::setDoor(const Door& door)
{
    door_ = door;
    setText(door.name);
    setToolTip(door.description);
    setAccessibleDescription(door.description);
    update();
}

QFont DoorButton::nameFont() const
{
    return brushed(scaled(font(), 1.35));
}

void DoorButton::setDiameter(int pixels)
{
    diameter_ = pixels;
    setFixedSize(std::max(pixels, zoomed(this, 92)), pixels + QFontMetrics(nameFont()).height() + zoomed(this, 8));
}

void DoorButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = appearance_.theme();
    const QRect gate((width() - diameter_) / 2, 0, diameter_, diameter_);
    QPainter painter(this);
    const QColor ground = mixed(theme.card, theme.accent, isDown() ? 0.14 : 0);
    const QColor ink = isLit(*this) ? theme.accent : withAlpha(theme.text, 0.72);
    painter.drawPixmap(gate.topLeft(), gatePicture(diameter_, devicePixelRatio(), ground, ink));
    paintMosaic(painter, gate - QMargins(1, 1, 1, 1) * (diameter_ * 24 / 100),
                QString::fromLatin1(door_.picture).split(' '), theme);

    // The name has a ground of its own, because any part of the landscape may lie behind it.
    const QFontMetrics metrics(nameFont());
    QRect label(0, 0, std::min(width(), metrics.horizontalAdvance(text()) + metrics.height()),
                metrics.height() + zoomed(this, 4));
    label.moveCenter(rect().center());
    label.moveBottom(rect().bottom());
    paintBox(painter, label, hasFocus() ? theme.accent : withAlpha(theme.card, 0.8), Qt::transparent,
             label.height() / 2.0);
    paintLine(painter, label, text(), nameFont(), hasFocus() ? theme.onAccent : theme.text, Qt::AlignHCenter);
}

} // namespace fangkuai

#include "moc_DoorButton.cpp"
