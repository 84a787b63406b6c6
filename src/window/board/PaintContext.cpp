#include "window/board/PaintContext.h"

#include "window/board/Boxes.h"
#include "window/board/Typeface.h"

namespace fangkuai {

QFont PaintContext::font(qreal cells, QFont::Weight weight) const
{
    QFont sized = painter.font();
    sized.setPixelSize(layout.textSize(cells));
    sized.setWeight(weight);
    return sized;
}

QFont PaintContext::titleFont(qreal cells) const
{
    return theme.isGlazed() ? brushed(font(cells)) : font(cells, QFont::Bold);
}

int PaintContext::widthOf(const QString& text, const QFont& face) const
{
    return words.line(text, face, {theme.text}).size.width();
}

int PaintContext::write(const QRect& rect, const QString& text, const QFont& face, const TextCache::Ink& ink,
                        Qt::Alignment side) const
{
    const TextCache::Sprite line = words.fitted(text, face, ink, rect.width(), layout.smallestText() * 5 / 6);
    const QSize spare = rect.size() - line.size;
    const int indent = side == Qt::AlignLeft ? 0 : spare.width() / (side == Qt::AlignHCenter ? 2 : 1);
    line.paint(painter, rect.topLeft() + QPoint(indent, spare.height() / 2));
    return line.size.width();
}

void PaintContext::paintCard(const QRect& rect) const
{
    paintLargeBox(painter, rect, withAlpha(theme.card, 0.86), Qt::transparent, radius(0.3), 0);
}

} // namespace fangkuai
