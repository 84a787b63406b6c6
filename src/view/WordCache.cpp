#include "view/WordCache.h"

#include <QPainter>

namespace fangkuai {
namespace {

constexpr int overhang = 3;

} // namespace

void WordCache::Line::paint(QPainter& painter, QPoint topLeft) const
{
    painter.drawImage(topLeft - QPoint(overhang, overhang), image);
}

WordCache::Line WordCache::line(const QString& text, const QFont& font, const QColor& colour)
{
    constexpr std::size_t mostLines = 400;
    if (lines_.size() > mostLines)
        clear();
    const auto [entry, isNew] = lines_.try_emplace({text, font.pixelSize(), font.weight(), colour.rgba()});
    Line& line = entry->second;
    if (!isNew)
        return line;

    const QFontMetrics metrics(font);
    line.size = {metrics.horizontalAdvance(text), metrics.height()};
    line.baseline = metrics.ascent();
    line.capHeight = metrics.capHeight();
    line.image = QImage(line.size + 2 * QSize(overhang, overhang), QImage::Format_ARGB32_Premultiplied);
    line.image.fill(Qt::transparent);
    QPainter painter(&line.image);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(overhang, overhang + line.baseline, text);
    painter.end();
    return line;
}

WordCache::Line WordCache::fitted(const QString& text, QFont font, const QColor& colour, int width, int smallestPixels)
{
    Line fit = line(text, font, colour);
    while (fit.size.width() > width && font.pixelSize() > smallestPixels) {
        font.setPixelSize(std::max(smallestPixels, font.pixelSize() * width / fit.size.width()));
        fit = line(text, font, colour);
    }
    if (fit.size.width() <= width + overhang)
        return fit;
    return line(QFontMetrics(font).elidedText(text, Qt::ElideRight, width), font, colour);
}

} // namespace fangkuai
