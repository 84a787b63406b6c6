#include "window/kit/KeyCap.h"

#include "window/board/Boxes.h"
#include "window/board/Theme.h"
#include "window/kit/CardFace.h"
#include "window/kit/Zoom.h"
#include "window/text/PlayTexts.h"

#include <QPainter>
#include <QPainterPath>

namespace fangkuai {
namespace {

/// Returns the sign for \a action, drawn within a square from -1 to 1.
QPainterPath signOf(Action action)
{
    QPainterPath sign;
    const auto add = [&sign](const QPolygonF& points) { sign.addPolygon(points); };
    if (action == Action::Rotate || action == Action::RotateBack) {
        const QRectF circle(-0.7, -0.65, 1.4, 1.4);
        sign.arcMoveTo(circle, -20);
        sign.arcTo(circle, -20, -290);
        add({{0.5, -0.98}, {0.55, -0.42}, {0, -0.3}});
    } else if (action == Action::Hold) {
        add({{-0.8, 0}, {-0.8, 0.8}, {0.8, 0.8}, {0.8, 0}});
        sign.addRect(-0.3, -0.65, 0.6, 0.6);
    } else if (action == Action::Drop) {
        add({{-0.55, -0.85}, {0, -0.35}, {0.55, -0.85}});
        add({{-0.55, -0.2}, {0, 0.3}, {0.55, -0.2}});
        add({{-0.8, 0.82}, {0.8, 0.82}});
    } else {
        add({{-0.8, 0}, {0.8, 0}});
        add({{0.2, -0.6}, {0.8, 0}, {0.2, 0.6}});
    }
    const bool isMirrored = action == Action::Left || action == Action::RotateBack;
    return QTransform().rotate(action == Action::Down ? 90 : 0).scale(isMirrored ? -1 : 1, 1).map(sign);
}

} // namespace

KeyCap::KeyCap(Action action, QWidget* parent) : QAbstractButton(parent), action_(action)
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
}

void KeyCap::setKey(const QString& label)
{
    key_ = label;
    setText(PlayTexts::control(controlOf(action_)));
    setToolTip(text());
    setAccessibleDescription(label);
    update();
}

void KeyCap::setStress(Stress stress)
{
    if (std::exchange(stress_, stress) != stress)
        update();
}

void KeyCap::setLow(bool low)
{
    isLow_ = low;
    updateGeometry();
}

QSize KeyCap::sizeHint() const
{
    return QSize(zoomed(this, 60), fontMetrics().height() * (isLow_ ? 2 : 4) + zoomed(this, 4));
}

void KeyCap::paintEvent(QPaintEvent* /*event*/)
{
    const QPalette& colours = palette();
    const QColor accent = colours.color(QPalette::Highlight);
    const bool isFilled = isDown() || stress_ == Stress::PressNow;
    const bool isTaught = stress_ == Stress::Taught;
    const QColor ground =
        mixed(colours.color(QPalette::Base), accent, (isTaught ? 0.08 : 0) + (underMouse() ? 0.08 : 0));
    const QColor ink = colours.color(isFilled ? QPalette::HighlightedText : QPalette::Text);

    QPainter painter(this);
    paintBox(painter, rect(), isFilled ? accent : ground, isTaught || isFilled ? accent : colours.color(QPalette::Mid),
             zoomed(this, cornerRadius), isTaught ? 2 : 1);
    const int line = fontMetrics().height();
    QRect room = rect() - QMargins(3, 2, 3, 3) * (isLow_ ? 1 : zoomOf(this) * 1.4);
    const auto writeAtFoot = [&](const QString& words, const QFont& face, const QColor& colour) {
        paintLine(painter, room.adjusted(0, room.height() - line, 0, 0), words, face, colour, Qt::AlignHCenter);
        room.setBottom(room.bottom() - line);
    };
    if (!isLow_) {
        writeAtFoot(text(), scaled(font(), 0.85), isFilled ? ink : colours.color(QPalette::PlaceholderText));
        QRect key(0, 0, std::min(room.width(), fontMetrics().horizontalAdvance(key_) + line), line);
        key.moveCenter({room.center().x(), room.bottom() - line / 2});
        paintBox(painter, key, withAlpha(ink, 0.12), Qt::transparent, zoomed(this, 4));
    }
    writeAtFoot(key_, scaled(font(), isLow_ ? 0.9 : 1, QFont::Bold), ink);
    QRectF square(0, 0, room.height() * 0.8, room.height() * 0.8);
    square.moveCenter(QRectF(room).center());
    const QColor signInk = isTaught && !isFilled ? accent : ink;
    enterSquare(painter, square);
    painter.strokePath(signOf(action_), roundPen(signInk, 0.24));
}

} // namespace fangkuai

#include "moc_KeyCap.cpp"
