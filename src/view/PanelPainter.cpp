#include "view/PanelPainter.h"

#include "view/Boxes.h"

#include <QPainter>

#include <algorithm>

namespace fangkuai {

PanelPainter::PanelPainter(QPainter& painter, const BoardLayout& layout, const Theme& theme, TileCache& tiles,
                           WordCache& words, int smallestText)
    : painter_(painter),
      layout_(layout),
      theme_(theme),
      tiles_(tiles),
      words_(words),
      baseFont_(painter.font()),
      smallestText_(smallestText)
{
}

QFont PanelPainter::font(qreal cells, QFont::Weight weight) const
{
    QFont sized = baseFont_;
    sized.setPixelSize(std::max(smallestText_, layout_.cells(cells)));
    sized.setWeight(weight);
    return sized;
}

int PanelPainter::widthOf(const QString& text, const QFont& face) const
{
    return words_.line(text, face, theme_.text).size.width();
}

void PanelPainter::paintText(const QRect& rect, const QString& text, const QFont& wanted, const QColor& colour,
                             Qt::Alignment alignment)
{
    const WordCache::Line line = words_.fitted(text, wanted, colour, rect.width(), smallestText_ * 5 / 6);
    const QSize spare = rect.size() - line.size;
    line.paint(painter_,
               rect.topLeft() + QPoint(alignment == Qt::AlignHCenter ? spare.width() / 2 : 0, spare.height() / 2));
}

QRect PanelPainter::paintCard(const QRect& card, const QString& label, Card kind)
{
    const bool highlighted = kind == Card::Suggested;
    const bool holdsPieces = kind != Card::Words;
    const int line = std::max(1, layout_.cells(0.03));
    const qreal radius = theme_.tileStyle == Theme::TileStyle::Flat ? 0 : layout_.cells(0.35);
    paintLargeBox(painter_, card, holdsPieces ? theme_.well : theme_.card, highlighted ? theme_.accent : theme_.border,
                  radius, highlighted ? 3 * line : line);

    QRect inner = card.adjusted(layout_.cells(0.5), layout_.cells(0.2), -layout_.cells(0.5), -layout_.cells(0.3));
    if (!label.isEmpty()) {
        const int height = layout_.cells(0.9);
        paintText({inner.topLeft(), QSize(inner.width(), height)}, label, font(0.46),
                  holdsPieces ? mixed(theme_.well, Qt::white, 0.7) : theme_.dimText);
        inner.setTop(inner.top() + height);
    }
    return inner;
}

void PanelPainter::paintTitle(const Scene& scene)
{
    const QRect inner = paintCard(layout_.title, {});
    const int titleHeight = scene.subtitle.isEmpty() ? inner.height() : inner.height() * 6 / 10;
    paintText({inner.topLeft(), QSize(inner.width(), titleHeight)}, scene.title, font(0.74, QFont::Bold),
              theme_.accent);
    paintText(inner.adjusted(0, titleHeight, 0, 0), scene.subtitle, font(0.46), theme_.dimText);
}

void PanelPainter::paintPreview(const QRect& area, const Preview& preview, qreal scale, Tile::Look look)
{
    const auto [left, right] = std::ranges::minmax(preview.cells, {}, &Point::x);
    const int top = highestRow(preview.cells);
    const int size = std::max(1, std::min(layout_.cells(scale), area.width() / 4));
    const QSize extent = QSize(right.x - left.x + 1, top - lowestRow(preview.cells) + 1) * size;
    const QPoint origin = area.topLeft() + QPoint(area.width() - extent.width(), area.height() - extent.height()) / 2;
    const QImage& image = tiles_.image({cellOf(preview.type), look}, size, TileCache::Ground::Plain, theme_);
    for (const Point p : preview.cells)
        painter_.drawImage(origin + QPoint(p.x - left.x, top - p.y) * size, image);
}

void PanelPainter::paintHold(const Scene& scene)
{
    const QRect inner = paintCard(layout_.hold, scene.holdLabel, scene.holdSuggested ? Card::Suggested : Card::Pieces);
    if (scene.held)
        paintPreview(inner, *scene.held, 0.9, scene.holdSpent ? Tile::Look::Spent : Tile::Look::Falling);
}

void PanelPainter::paintNext(const Scene& scene)
{
    const QRect inner = paintCard(layout_.next, scene.nextLabel, Card::Pieces);
    // The first is the one that matters, so it gets more room.
    constexpr qreal firstShare = 1.25;
    const qreal slot = inner.height() / (firstShare + scene.shape.previewSlots - 1);
    const bool roomy = scene.shape.previewSlots == 1 || layout_.shape.compact;
    qreal top = inner.top();
    for (const Preview& preview : scene.previews) {
        const bool first = &preview == scene.previews.data();
        const qreal height = first ? slot * firstShare : slot;
        paintPreview(QRect(inner.left(), qRound(top), inner.width(), qRound(height)), preview,
                     roomy ? 1.0 : (first ? 0.9 : 0.7), Tile::Look::Falling);
        top += height;
    }
}

void PanelPainter::paintFigures(const Scene& scene, const QRegion& dirty)
{
    // A ticking clock dirties only its own row, which needs no rounded corner.
    const QRect inside = layout_.figures - QMargins(3, 3, 3, 3);
    if (inside.contains(dirty.intersected(layout_.figures).boundingRect()))
        painter_.fillRect(inside, theme_.card);
    else
        paintCard(layout_.figures, {});

    for (qsizetype i = 0; i < scene.figures.size(); ++i) {
        const QRect rect = layout_.figureRect(i, scene.figures.size());
        if (!dirty.intersects(rect))
            continue;
        if (i > 0)
            painter_.fillRect(rect.left(), rect.top(), rect.width(), 1, mixed(theme_.card, theme_.border, 0.6));
        paintFigure(rect, scene.figures[i], i == 0);
    }
}

void PanelPainter::paintFigure(const QRect& rect, const Figure& figure, bool leading)
{
    const qreal room = std::min(1.25, rect.height() / (2.7 * layout_.cell));
    const int labelHeight = std::max(layout_.cells(0.65), smallestText_ + 2);
    const int valueHeight = layout_.cells(1.25 * room);
    const int top = rect.top() + (rect.height() - labelHeight - valueHeight) / 2;
    paintText({rect.left(), top, rect.width(), labelHeight}, figure.label, font(0.46), theme_.dimText);

    const std::array tones{theme_.text, theme_.good, theme_.bad};
    // Every digit gets the same width, whatever the font, so that a running clock stands still.
    const auto advanceOf = [&](QChar character, const QFont& face) {
        return widthOf(character.isDigit() ? QChar('0') : character, face);
    };
    QFont face = font((leading ? 1.05 : 0.86) * room, QFont::Bold);
    int needed = 0;
    for (const QChar character : figure.value)
        needed += advanceOf(character, face);
    if (needed > rect.width())
        face.setPixelSize(std::max(smallestText_ * 5 / 6, face.pixelSize() * rect.width() / (needed + 1)));

    int x = rect.left();
    for (const QChar character : figure.value) {
        const WordCache::Line glyph = words_.line(character, face, tones[indexOf(figure.tone)]);
        const int advance = advanceOf(character, face);
        const int baseline = top + labelHeight + (valueHeight + glyph.capHeight) / 2;
        glyph.paint(painter_, {x + (advance - glyph.size.width()) / 2, baseline - glyph.baseline});
        x += advance;
    }
}

void PanelPainter::paintLegend(const Scene& scene)
{
    if (scene.legend.isEmpty())
        return;
    const int count = static_cast<int>(scene.legend.size());
    const int columns = 1;
    const int rows = (count + columns - 1) / columns;
    const bool crowded = layout_.legend.height() < layout_.cells(1.2) * rows || layout_.shape.compact;
    const QRect inner = paintCard(layout_.legend, crowded ? QString() : scene.keysLabel);

    const int gutter = layout_.cells(0.9);
    const QSize size((inner.width() + gutter) / columns - gutter, inner.height() / rows);
    const int top = inner.top() + (inner.height() - rows * size.height()) / 2;
    for (int i = 0; i < count; ++i) {
        const QPoint corner(inner.left() + i / rows * (size.width() + gutter), top + i % rows * size.height());
        paintLegendRow({corner, size}, scene.legend[i]);
    }
}

void PanelPainter::paintLegendRow(const QRect& rect, const LegendRow& row)
{
    const int keyHeight = std::min(std::max(layout_.cells(0.82), smallestText_ + 6), rect.height() - 2);
    const int labelHeight = std::max(layout_.cells(0.72), smallestText_ + 4);
    if (rect.height() > keyHeight + labelHeight + layout_.cells(0.15)) {
        const int top = rect.top() + (rect.height() - keyHeight - labelHeight) / 2;
        paintText({rect.left(), top, rect.width(), labelHeight}, row.meaning, font(0.46), theme_.text);
        paintKeys({rect.left(), top + labelHeight, rect.width(), keyHeight}, row, Qt::AlignLeft);
        return;
    }
    const QFont labelFont = font(0.43);
    const int spacing = layout_.cells(0.15);
    const int labelWidth = widthOf(row.meaning, labelFont) + spacing;
    const QRect room(rect.left() + labelWidth, rect.top() + (rect.height() - keyHeight) / 2, rect.width() - labelWidth,
                     keyHeight);
    if (layout_.shape.compact) {
        // Close together, or the keys would seem to belong to the next column.
        const int used = paintKeys(room.translated(-labelWidth, 0), row, Qt::AlignLeft);
        paintText(rect.adjusted(used + 2 * spacing, 0, 0, 0), row.meaning, labelFont, theme_.text);
        return;
    }
    const int used = paintKeys(room, row, Qt::AlignRight);
    paintText(rect.adjusted(0, 0, -used - spacing, 0), row.meaning, labelFont, theme_.text);
}

int PanelPainter::paintKeys(const QRect& room, const LegendRow& row, Qt::Alignment side)
{
    const QFont keyFont = font(0.43);
    const int spacing = std::max(2, layout_.cells(0.12));
    QList<int> widths;
    int used = -spacing;
    for (const QString& key : row.keys) {
        const int width = std::max(room.height(), widthOf(key, keyFont) + 3 * spacing);
        if (!widths.isEmpty() && used + spacing + width > room.width())
            break;
        widths.append(width);
        used += spacing + width;
    }

    int x = side == Qt::AlignLeft ? room.left() : room.left() + room.width() - used;
    for (qsizetype i = 0; i < widths.size(); ++i) {
        const QRect cap(x, room.top(), widths[i], room.height());
        paintBox(painter_, cap, row.pressed ? theme_.accent : theme_.control, Qt::transparent, layout_.cells(0.15));
        paintText(cap, row.keys[i], keyFont, row.pressed ? theme_.onAccent : theme_.text, Qt::AlignHCenter);
        x += widths[i] + spacing;
    }
    return std::max(used, 0);
}

} // namespace fangkuai
