#include "window/play/IconButton.h"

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
    const bool lit = underMouse();
    paintBox(painter, rect(), palette().color(lit ? QPalette::Highlight : QPalette::Base),
             palette().color(lit ? QPalette::Highlight : QPalette::Mid), height() / 2.0);
    const QColor ink = palette().color(lit ? QPalette::HighlightedText : QPalette::Text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(height() / 25.0, height() / 25.0);
    painter.setPen(QPen(ink, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    paintIcon(painter, icon_);
}

} // namespace fangkuai

#include "moc_IconButton.cpp"
