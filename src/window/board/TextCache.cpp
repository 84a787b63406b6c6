#include "window/board/TextCache.h"

#include "window/board/Segments.h"

#include <QPainter>

namespace fangkuai {
namespace {

constexpr int overhang = 3;

QImage blankFor(const TextCache::Sprite& line)
{
    QImage image(line.size + 2 * QSize(line.margin, line.margin), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

void TextCache::Sprite::paint(QPainter& painter, QPoint topLeft) const
{
    painter.drawImage(topLeft - QPoint(margin, margin), image);
}

TextCache::Sprite& TextCache::entry(const Key& key)
{
    constexpr std::size_t mostLines = 400;
    if (lines_.size() > mostLines)
        clear();
    return lines_[key];
}

TextCache::Sprite TextCache::line(const QString& text, const QFont& font, const Ink& ink)
{
    Sprite& line = entry({text, font.family(), font.pixelSize(), font.weight(), ink.colour.rgba(), ink.halo.rgba()});
    if (!line.image.isNull())
        return line;

    const QFontMetrics metrics(font);
    const int halo = ink.halo.alpha() > 0 ? std::max(1, font.pixelSize() / 11) : 0;
    line.size = {metrics.horizontalAdvance(text), metrics.height()};
    line.margin = overhang + halo;
    line.baseline = metrics.ascent();
    line.capHeight = metrics.capHeight();
    line.image = blankFor(line);
    QPainter painter(&line.image);
    painter.setFont(font);
    const QPoint origin(line.margin, line.margin + line.baseline);
    painter.setPen(ink.halo);
    for (int angle = 0; halo > 0 && angle < 360; angle += 45)
        painter.drawText(origin + QLineF::fromPolar(halo, angle).p2().toPoint(), text);
    painter.setPen(ink.colour);
    painter.drawText(origin, text);
    painter.end();
    return line;
}

TextCache::Sprite TextCache::segments(QChar character, int pixelSize, const QColor& colour)
{
    Sprite& line = entry({character, {}, pixelSize, 0, colour.rgba(), 0});
    if (!line.image.isNull())
        return line;

    line.size = segmentBox(pixelSize);
    line.margin = overhang;
    line.baseline = line.capHeight = line.size.height();
    line.image = blankFor(line);
    QPainter painter(&line.image);
    paintSegments(painter, QRect({overhang, overhang}, line.size), character, colour);
    painter.end();
    return line;
}

TextCache::Sprite TextCache::fitted(const QString& text, QFont font, const Ink& ink, int width, int smallestPixels)
{
    Sprite fit = line(text, font, ink);
    while (fit.size.width() > std::max(width, 0) && font.pixelSize() > smallestPixels) {
        font.setPixelSize(std::max(smallestPixels, font.pixelSize() * width / fit.size.width()));
        fit = line(text, font, ink);
    }
    if (fit.size.width() <= width + overhang)
        return fit;
    return line(QFontMetrics(font).elidedText(text, Qt::ElideRight, width), font, ink);
}

} // namespace fangkuai
