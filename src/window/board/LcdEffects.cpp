#include "window/board/Boxes.h"
#include "window/board/Moment.h"

namespace fangkuai {
namespace {

void lightCell(const Moment& moment, Point place)
{
    const QImage& tile =
        moment.tiles.image({Cell::Garbage, Tile::Look::Lit}, moment.layout.cell, TileCache::Ground::Grid, moment.theme);
    moment.painter.drawImage(moment.layout.cellRect(place).topLeft(), tile);
}

/// The rows go out from the middle, like a curtain.
void openRows(const Moment& moment)
{
    const int open = static_cast<int>(moment.progress() * Board::width);
    for (int y = 0; y < Scene::mostRows; ++y) {
        for (int x = 0; moment.effect.fullRows[y] && x < Board::width / 2 - open; ++x) {
            lightCell(moment, {x, y});
            lightCell(moment, {Board::width - 1 - x, y});
        }
    }
}

/// An arrowhead runs up the field.
void runArrow(const Moment& moment)
{
    const int head = static_cast<int>(moment.progress() * (Scene::mostRows + Board::width));
    for (int x = 0; x < Board::width; ++x)
        lightCell(moment, {x, head - std::abs(2 * x + 1 - Board::width) / 2});
}

/// Light on dark, which nothing else in the field is.
void showPlate(const Moment& moment, QRect strip, const QString& words, qreal size)
{
    const QFont face = moment.font(size, QFont::Bold);
    const int padding = moment.layout.cells(0.3);
    strip -= std::max(0, (strip.width() - moment.widthOf(words, face)) / 2 - padding) * QMargins(1, 0, 1, 0);
    paintBox(moment.painter, strip, moment.theme.lit, moment.theme.well, 0, moment.hairline());
    moment.write(strip - padding / 2 * QMargins(1, 0, 1, 0), words, face, {moment.theme.well}, Qt::AlignHCenter);
}

void showWords(const Moment& moment)
{
    const Effect& effect = moment.effect;
    const BoardLayout& layout = moment.layout;
    QRect strip = moment.bounds();
    if (effect.kind == Effect::Kind::Points) {
        strip.setTop(strip.bottom() + 1 - layout.cell);
        showPlate(moment, strip.translated(0, moment.progress() < 0.3 ? 0 : -layout.cell), effect.words.value(0),
                  0.5 + 0.07 * effect.grandeur);
    } else if (effect.kind == Effect::Kind::Record) {
        showPlate(moment, strip - layout.cells(1.5) * QMargins(0, 1, 0, 1), effect.words.value(0), 1.3);
    } else {
        strip.setHeight(layout.cells(1.4));
        for (const QString& line : effect.words) {
            showPlate(moment, strip, line, &line == effect.words.data() ? 0.8 : 0.52);
            strip = {strip.left(), strip.bottom() + 1, strip.width(), layout.cells(0.9)};
        }
    }
}

} // namespace

void paintOnLcd(const Moment& moment)
{
    if (moment.effect.kind == Effect::Kind::Clear)
        openRows(moment);
    else if (moment.effect.kind == Effect::Kind::Sparkle)
        runArrow(moment);
    else if (!moment.effect.words.isEmpty())
        showWords(moment);
}

} // namespace fangkuai
