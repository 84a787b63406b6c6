#include "window/board/Figures.h"

#include "window/board/Boxes.h"
#include "window/board/Segments.h"

namespace fangkuai {
namespace {

/// Every digit gets the same width, whatever the font, so that a running clock stands still.
int advanceOf(const Easel& easel, QChar character, const QFont& face)
{
    if (easel.theme.isLcd() && hasSegments(character))
        return segmentBox(face.pixelSize()).width();
    return easel.widthOf(character.isDigit() ? QChar('0') : character, face);
}

int valueWidth(const Easel& easel, const QString& value, const QFont& face)
{
    const int digit = advanceOf(easel, '0', face);
    int width = 0;
    for (const QChar character : value)
        width += character.isDigit() ? digit : advanceOf(easel, character, face);
    return width;
}

void paintPips(const Easel& easel, const QRect& rect, Figure::Pips pips)
{
    const Theme& theme = easel.theme;
    // More than four stand in two rows.
    const int columns = pips.all > 4 ? (pips.all + 1) / 2 : pips.all;
    const int rows = pips.all > 4 ? 2 : 1;
    const qreal pitch = std::min(static_cast<qreal>(rect.width()) / columns, static_cast<qreal>(rect.height()) / rows);
    const qreal size = pitch * 0.82;
    const QColor ink = theme.isGlazed() ? vermilion.lighter(108) : theme.accent;
    for (int i = 0; i < pips.all; ++i) {
        const int row = i / columns;
        const QRectF disc(rect.left() + i % columns * pitch, rect.top() + row * pitch + (pitch - size) / 2, size, size);
        paintBox(easel.painter, disc, i < pips.filled ? ink : withAlpha(theme.card, 0.6),
                 i < pips.filled ? ink : theme.dimText, theme.isLcd() ? 0 : size / 2, std::max(1.0, size / 12));
    }
}

/// Returns the width used.
int paintValue(const Easel& easel, const QRect& rect, const Figure& figure, QFont face, Qt::Alignment side)
{
    if (figure.pips) {
        paintPips(easel, rect, *figure.pips);
        return rect.width();
    }
    const Theme& theme = easel.theme;
    int width = valueWidth(easel, figure.value, face);
    while (width > std::max(rect.width(), 0) && face.pixelSize() > 1) {
        face.setPixelSize(std::max(1, face.pixelSize() * rect.width() / width));
        width = valueWidth(easel, figure.value, face);
    }
    const QColor colour = std::array{theme.text, theme.good, theme.bad}[indexOf(figure.tone)];
    int x = side == Qt::AlignLeft ? rect.left() : rect.right() + 1 - width;
    for (const QChar character : figure.value) {
        const int advance = advanceOf(easel, character, face);
        const WordCache::Line glyph = theme.isLcd() && hasSegments(character)
            ? easel.words.segments(character, face.pixelSize(), colour)
            : easel.words.line(character, face, {colour});
        const int baseline = rect.top() + (rect.height() + glyph.capHeight) / 2;
        glyph.paint(easel.painter, {x + (advance - glyph.size.width()) / 2, baseline - glyph.baseline});
        x += advance;
    }
    return width;
}

} // namespace

void paintFigure(const Easel& easel, const Scene& scene, qsizetype index)
{
    const Figure& figure = scene.figures[index];
    const QRect rect = easel.layout.figureRect(index, scene.figures.size());
    const QFont labelFace = easel.font(0.42);
    const WordCache::Ink labelInk{easel.theme.dimText};
    QFont face = easel.font(0, QFont::Bold);

    const int labelHeight = labelFace.pixelSize() * 5 / 4;
    const QRect value = rect.adjusted(0, labelHeight, 0, -rect.height() / 7);
    if (index == 0 || (easel.layout.stackedFigures && value.height() >= easel.layout.smallestText() - 1)) {
        face.setPixelSize(std::max(1, index == 0 ? value.height() * 84 / 100 : value.height()));
        easel.write({rect.topLeft(), QSize(rect.width(), labelHeight)}, figure.label, labelFace, labelInk);
        paintValue(easel, value, figure, face, Qt::AlignLeft);
        return;
    }
    easel.painter.fillRect(rect.left(), rect.top(), rect.width(), 1, withAlpha(easel.theme.text, 0.14));
    face.setPixelSize(std::max(easel.layout.pixels(13), easel.layout.cells(0.6)));
    const int gap = std::max(easel.layout.pixels(4), easel.layout.cells(0.2));
    const int labelWidth = std::min(easel.widthOf(figure.label, labelFace), rect.width() / 2);
    const int used = paintValue(easel, rect.adjusted(labelWidth + gap, 0, 0, 0), figure, face, Qt::AlignRight);
    easel.write(rect.adjusted(0, 0, -used - gap, 0), figure.label, labelFace, labelInk);
}

void paintSections(const Easel& easel, const Scene& scene)
{
    const QRect place = easel.layout.sections;
    const QFont face = easel.font(0.42);
    const int padding = std::min(face.pixelSize() / 2, place.width() / 16);
    const int pitch = face.pixelSize() * 3 / 2;
    const int rowsWithRoom = (place.height() - 2 * padding) / pitch - 1;
    if (rowsWithRoom < 1)
        return;
    const QList<Figure> latest = scene.sections.last(std::min<qsizetype>(scene.sections.size(), rowsWithRoom));
    const int height = (static_cast<int>(latest.size()) + 1) * pitch + 2 * padding;
    easel.paintSlip({place.topLeft(), QSize(place.width(), height)});

    QRect line(place.left() + padding, place.top() + padding, place.width() - 2 * padding, pitch);
    easel.write(line, scene.sectionsLabel, face, {easel.theme.dimText}, Qt::AlignHCenter);
    for (const Figure& section : latest) {
        line.translate(0, pitch);
        const int used = easel.write(line, section.label, face, {easel.theme.dimText});
        paintValue(easel, line.adjusted(used + padding, 0, 0, 0), section, easel.font(0.42, QFont::Bold),
                   Qt::AlignRight);
    }
}

} // namespace fangkuai
