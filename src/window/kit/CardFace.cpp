#include "window/kit/CardFace.h"

#include "window/board/Boxes.h"
#include "window/board/Theme.h"
#include "window/kit/Zoom.h"

#include <QAbstractButton>
#include <QPainter>

namespace fangkuai {

void paintCardFace(QPainter& painter, const QAbstractButton& card, const Theme& theme)
{
    const bool lit = isLit(card);
    const bool focused = card.hasFocus();
    const QColor fill = mixed(theme.card, theme.accent, card.isDown() ? 0.14 : (focused ? 0.06 : 0));
    paintLargeBox(painter, card.rect(), withAlpha(fill, lit ? 1 : 0.93),
                  mixed(theme.border, theme.accent, focused ? 1 : (lit ? 0.4 : 0)), zoomed(&card, 1.5 * cornerRadius),
                  focused ? zoomed(&card, 2.4) : 1);
}

bool isLit(const QAbstractButton& card)
{
    return card.hasFocus() || (card.underMouse() && card.testAttribute(Qt::WA_Hover));
}

void paintStartSign(QPainter& painter, const QRectF& disc, const QColor& ground, const QColor& arrow)
{
    painter.save();
    enterSquare(painter, disc);
    painter.setBrush(ground);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setBrush(arrow);
    painter.drawPolygon(QPolygonF({{-0.26, -0.42}, {0.46, 0}, {-0.26, 0.42}}));
    painter.restore();
}

void paintLine(QPainter& painter, const QRect& line, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment)
{
    if (line.isEmpty())
        return;
    const int needed = QFontMetrics(font).horizontalAdvance(text);
    painter.setFont(needed > line.width() ? scaled(font, 0.96 * line.width() / needed, font.weight()) : font);
    painter.setPen(colour);
    painter.drawText(line, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

} // namespace fangkuai
