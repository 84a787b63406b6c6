#include "window/kit/IconButton.h"

#include "window/board/Boxes.h"

#include <QPainter>

namespace fangkuai {
namespace {

/// Paints \a icon within about 6 units of the origin.
void paintIcon(QPainter& painter, IconButton::Icon icon)
{
    const QPolygonF loudspeaker({{-5.5, -1.6}, {-3.2, -1.6}, {-0.2, -4.4}, {-0.2, 4.4}, {-3.2, 1.6}, {-5.5, 1.6}});
    switch (icon) {
    case IconButton::Icon::Pause:
        painter.drawRect(QRectF(-3.4, -4.2, 1.6, 8.4));
        painter.drawRect(QRectF(1.8, -4.2, 1.6, 8.4));
        break;
    case IconButton::Icon::Sound:
        painter.drawPolygon(loudspeaker);
        for (const qreal radius : {3.2, 5.8})
            painter.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius), -42 * 16, 84 * 16);
        break;
    case IconButton::Icon::Muted:
        painter.drawPolygon(loudspeaker);
        painter.drawLines({QLineF(2.6, -1.8, 6.2, 1.8), QLineF(2.6, 1.8, 6.2, -1.8)});
        break;
    case IconButton::Icon::Home:
        painter.drawPolygon(QPolygonF({{0, -5.2},
                                       {5.6, -0.2},
                                       {3.9, -0.2},
                                       {3.9, 4.4},
                                       {1.7, 4.4},
                                       {1.7, 0.8},
                                       {-1.7, 0.8},
                                       {-1.7, 4.4},
                                       {-3.9, 4.4},
                                       {-3.9, -0.2},
                                       {-5.6, -0.2}}));
        break;
    case IconButton::Icon::Settings:
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(painter.pen().color(), 2.2, Qt::SolidLine, Qt::FlatCap));
        painter.drawEllipse(QPointF(), 3.3, 3.3);
        for (int tooth = 0; tooth < 8; ++tooth) {
            painter.drawLine(QLineF(0, 4, 0, 6.1));
            painter.rotate(45);
        }
        break;
    case IconButton::Icon::Pin:
        painter.rotate(40);
        painter.drawPolygon(QPolygonF(
            {{-2.4, -5.6}, {2.4, -5.6}, {1.4, -4.4}, {1.6, -1.2}, {3.4, 1}, {-3.4, 1}, {-1.6, -1.2}, {-1.4, -4.4}}));
        painter.drawLine(QLineF(0, 1, 0, 6.2));
        break;
    }
}

} // namespace

IconButton::IconButton(Icon icon, QWidget* parent) : QAbstractButton(parent), icon_(icon)
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void IconButton::showIcon(Icon icon)
{
    icon_ = icon;
    update();
}

void IconButton::setName(const QString& name)
{
    setAccessibleName(name);
    setToolTip(name);
}

void IconButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const bool lit = underMouse() || hasFocus() || isChecked();
    // A switch that is off is only a faint icon, so that a page with many of them stays calm.
    const bool isFaint = isCheckable() && !lit;
    const bool isFilled = isCheckable() ? isChecked() : lit;
    if (!isFaint) {
        paintBox(painter, rect(), palette().color(isFilled ? QPalette::Highlight : QPalette::Base),
                 palette().color(hasFocus() ? QPalette::Text : (lit ? QPalette::Highlight : QPalette::Mid)),
                 height() / 2.0, hasFocus() ? 2 : 1);
    }
    const QColor ink =
        palette().color(isFaint ? QPalette::PlaceholderText : (isFilled ? QPalette::HighlightedText : QPalette::Text));
    painter.setOpacity(isFaint ? 0.45 : 1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(height() / 25.0, height() / 25.0);
    painter.setPen(QPen(ink, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    paintIcon(painter, icon_);
}

} // namespace fangkuai

#include "moc_IconButton.cpp"
