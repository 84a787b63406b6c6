#include "window/board/Boxes.h"
#include "window/board/Emblems.h"
#include "window/board/Panels.h"
#include "window/board/Segments.h"

namespace fangkuai {
namespace {

/// Every digit gets the same width, whatever the font, so that a running clock stands still.
int advanceOf(const PaintContext& context, QChar character, const QFont& face)
{
    if (context.theme.isLcd() && hasSegments(character))
        return segmentBox(face.pixelSize()).width();
    return context.widthOf(character.isDigit() ? QChar('0') : character, face);
}

int valueWidth(const PaintContext& context, const QString& value, const QFont& face)
{
    const int digit = advanceOf(context, '0', face);
    int width = 0;
    for (const QChar character : value)
        width += character.isDigit() ? digit : advanceOf(context, character, face);
    return width;
}

void paintPips(const PaintContext& context, const QRect& rect, Figure::Pips pips)
{
    const Theme& theme = context.theme;
    // More than four pips stand in two rows.
    const int columns = pips.all > 4 ? (pips.all + 1) / 2 : pips.all;
    const int rows = pips.all > 4 ? 2 : 1;
    const qreal pitch = std::min(static_cast<qreal>(rect.width()) / columns, static_cast<qreal>(rect.height()) / rows);
    const qreal size = pitch * 0.82;
    const QColor ink = theme.isGlazed() ? vermilion.lighter(108) : theme.accent;
    for (int i = 0; i < pips.all; ++i) {
        const int row = i / columns;
        const QRectF disc(rect.left() + i % columns * pitch, rect.top() + row * pitch + (pitch - size) / 2, size, size);
        paintBox(context.painter, disc, i < pips.filled ? ink : withAlpha(theme.card, 0.6),
                 i < pips.filled ? ink : theme.dimText, theme.isLcd() ? 0 : size / 2, std::max(1.0, size / 12));
    }
}

/// Paints a bar along the foot of \a rect.
void paintProgress(const PaintContext& context, const QRect& rect, int percent)
{
    const Theme& theme = context.theme;
    const int thickness = std::max(context.layout.pixels(3), context.layout.cells(0.15));
    QRect bar(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness);
    paintBox(context.painter, bar, withAlpha(theme.text, 0.16), Qt::transparent, context.radius(0.07));
    bar.setWidth(std::max(thickness, bar.width() * percent / 100));
    paintBox(context.painter, bar, theme.accent, Qt::transparent, context.radius(0.07));
}

void paintLabel(const PaintContext& context, const QRect& rect, const Figure& figure, const QFont& face)
{
    if (figure.stars == 0) {
        context.write(rect, figure.label, face, {context.theme.dimText});
        return;
    }
    const qreal side = std::min({rect.height(), face.pixelSize() * 3 / 2, rect.width() / figure.stars});
    paintStars(context.painter, {QPointF(rect.left(), rect.top() + (rect.height() - side) / 2), QSizeF(side, side)},
               figure.stars - figure.starsToEarn, figure.stars, context.theme.dimText);
}

/// Returns the width used.
int paintValue(const PaintContext& context, const QRect& rect, const Figure& figure, QFont face, Qt::Alignment side)
{
    if (figure.pips) {
        paintPips(context, rect, *figure.pips);
        return rect.width();
    }
    const Theme& theme = context.theme;
    int width = valueWidth(context, figure.value, face);
    while (width > std::max(rect.width(), 0) && face.pixelSize() > 1) {
        face.setPixelSize(std::max(1, face.pixelSize() * rect.width() / width));
        width = valueWidth(context, figure.value, face);
    }
    const QColor colour = std::array{theme.text, theme.good, theme.bad}[indexOf(figure.tone)];
    int x = side == Qt::AlignLeft ? rect.left() : rect.right() + 1 - width;
    for (const QChar character : figure.value) {
        const int advance = advanceOf(context, character, face);
        const TextCache::Sprite glyph = theme.isLcd() && hasSegments(character)
            ? context.words.segments(character, face.pixelSize(), colour)
            : context.words.line(character, face, {colour});
        const int baseline = rect.top() + (rect.height() + glyph.capHeight) / 2;
        glyph.paint(context.painter, {x + (advance - glyph.size.width()) / 2, baseline - glyph.baseline});
        x += advance;
    }
    return width;
}

} // namespace

void paintFigure(const PaintContext& context, const Scene& scene, qsizetype index)
{
    const Figure& figure = scene.figures[index];
    const QRect rect = context.layout.figureRect(index, scene.figures.size());
    if (figure.percent)
        paintProgress(context, rect, *figure.percent);
    const QFont labelFace = context.font(0.42);

    QFont face = context.font(0, QFont::Bold);

    const int labelHeight = labelFace.pixelSize() * 5 / 4;
    const QRect value = rect.adjusted(0, labelHeight, 0, -rect.height() / 7);
    if (index == 0 || (context.layout.stackedFigures && value.height() >= context.layout.smallestText() - 1)) {
        face.setPixelSize(std::max(1, index == 0 ? value.height() * 84 / 100 : value.height()));
        paintLabel(context, {rect.topLeft(), QSize(rect.width(), labelHeight)}, figure, labelFace);
        paintValue(context, value, figure, face, Qt::AlignLeft);
        return;
    }
    context.painter.fillRect(rect.left(), rect.top(), rect.width(), 1, withAlpha(context.theme.text, 0.14));
    face.setPixelSize(std::max(context.layout.pixels(13), context.layout.cells(0.6)));
    const int gap = std::max(context.layout.pixels(4), context.layout.cells(0.2));
    const int labelWidth = std::min(context.widthOf(figure.label, labelFace), rect.width() / 2);
    const int used = paintValue(context, rect.adjusted(labelWidth + gap, 0, 0, 0), figure, face, Qt::AlignRight);
    paintLabel(context, rect.adjusted(0, 0, -used - gap, 0), figure, labelFace);
}

void paintSections(const PaintContext& context, const Scene& scene)
{
    const QRect place = context.layout.sections;
    const QFont face = context.font(0.42);
    const int padding = std::min(face.pixelSize() / 2, place.width() / 16);
    const int pitch = face.pixelSize() * 3 / 2;
    const int rowsWithRoom = (place.height() - 2 * padding) / pitch - 1;
    if (rowsWithRoom < 1)
        return;
    const QList<Figure> latest = scene.sections.last(std::min<qsizetype>(scene.sections.size(), rowsWithRoom));
    const int height = (static_cast<int>(latest.size()) + 1) * pitch + 2 * padding;
    context.paintCard({place.topLeft(), QSize(place.width(), height)});

    QRect line(place.left() + padding, place.top() + padding, place.width() - 2 * padding, pitch);
    context.write(line, scene.sectionsLabel, face, {context.theme.dimText}, Qt::AlignHCenter);
    for (const Figure& section : latest) {
        line.translate(0, pitch);
        const int used = context.write(line, section.label, face, {context.theme.dimText});
        paintValue(context, line.adjusted(used + padding, 0, 0, 0), section, context.font(0.42, QFont::Bold),
                   Qt::AlignRight);
    }
}

} // namespace fangkuai
