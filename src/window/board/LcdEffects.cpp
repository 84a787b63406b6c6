#include "window/board/Boxes.h"
#include "window/board/EffectFrame.h"

namespace fangkuai {
namespace {

void lightCell(const EffectFrame& frame, Point place)
{
    const QImage& tile = frame.tiles.image({Cell::Garbage, Tile::Look::Lit}, frame.layout.cell, frame.theme);
    frame.painter.drawImage(frame.layout.cellRect(place).topLeft(), tile);
}

/// Turns the cleared rows off from the middle outward, like a curtain.
void openRows(const EffectFrame& frame)
{
    const int open = static_cast<int>(frame.progress() * Board::width);
    for (int y = 0; y < Scene::mostRows; ++y) {
        for (int x = 0; frame.effect.fullRows[y] && x < Board::width / 2 - open; ++x) {
            lightCell(frame, {x, y});
            lightCell(frame, {Board::width - 1 - x, y});
        }
    }
}

void runArrow(const EffectFrame& frame)
{
    const int head = static_cast<int>(frame.progress() * (frame.layout.shape.rows + Board::width));
    for (int x = 0; x < Board::width; ++x)
        lightCell(frame, {x, head - std::abs(2 * x + 1 - Board::width) / 2});
}

/// Shows \a words light on dark, so that they stand out from everything else in the field.
void showPlate(const EffectFrame& frame, QRect strip, const QString& words, qreal size)
{
    const QFont face = frame.font(size, QFont::Bold);
    const int padding = frame.layout.cells(0.3);
    strip -= std::max(0, (strip.width() - frame.widthOf(words, face)) / 2 - padding) * QMargins(1, 0, 1, 0);
    paintBox(frame.painter, strip, frame.theme.lit, frame.theme.well, 0, frame.hairline());
    frame.write(strip - padding / 2 * QMargins(1, 0, 1, 0), words, face, {frame.theme.well}, Qt::AlignHCenter);
}

void showWords(const EffectFrame& frame)
{
    const Effect& effect = frame.effect;
    const BoardLayout& layout = frame.layout;
    QRect strip = frame.bounds();
    if (effect.kind == Effect::Kind::Points) {
        strip.setTop(strip.bottom() + 1 - layout.cell);
        showPlate(frame, strip.translated(0, frame.progress() < 0.3 ? 0 : -layout.cell), effect.words.value(0),
                  0.5 + 0.07 * effect.intensity);
    } else if (effect.isSeal()) {
        showPlate(frame, strip - strip.height() / 4 * QMargins(0, 1, 0, 1), effect.words.value(0), 1.3);
    } else {
        strip.setHeight(layout.cells(1.4));
        for (const QString& line : effect.words) {
            showPlate(frame, strip, line, &line == effect.words.data() ? 0.8 : 0.52);
            strip = {strip.left(), strip.bottom() + 1, strip.width(), layout.cells(0.9)};
        }
    }
}

} // namespace

void paintOnLcd(const EffectFrame& frame)
{
    if (frame.effect.kind == Effect::Kind::Clear)
        openRows(frame);
    else if (frame.effect.kind == Effect::Kind::Sparkle)
        runArrow(frame);
    else if (!frame.effect.words.isEmpty())
        showWords(frame);
}

} // namespace fangkuai
