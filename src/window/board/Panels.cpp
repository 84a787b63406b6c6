#include "window/board/Panels.h"

#include "window/board/Boxes.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// Paints the box for the hold or the previews, and returns the room that is left under its label.
QRect paintWell(const PaintContext& context, const QRect& well, const QString& label, bool suggested)
{
    const Theme& theme = context.theme;
    const BoardLayout& layout = context.layout;
    const QColor border = theme.isGlazed() ? theme.frame : theme.border;
    paintLargeBox(context.painter, well, theme.well, suggested ? theme.accent : border, context.radius(0.35),
                  context.hairline() * (suggested ? 3 : 1));

    const QRect inner = well - layout.cells(0.2) * QMargins(1, 1, 1, 1);
    const QFont face = context.font(0.42);
    const int height = face.pixelSize() * 3 / 2;
    context.write({inner.topLeft(), QSize(inner.width(), height)}, label, face,
                  {theme.isGlazed() ? mixed(theme.well, theme.lit, 0.8) : theme.dimText}, Qt::AlignHCenter);
    return inner.adjusted(0, height, 0, 0);
}

void paintSlot(const PaintContext& context, const QRect& area, const std::optional<Preview>& preview, qreal scale,
               Tile::Look look = Tile::Look::Falling)
{
    // The games with one preview may deal a piece upright.
    const QSize grid(4, context.layout.shape.previewSlots == 1 ? 4 : 2);
    const int size = std::max(
        1, std::min({context.layout.cells(scale), area.width() / grid.width(), area.height() / grid.height()}));
    const auto centred = [&](QSize extent) {
        return area.topLeft()
            + QPoint(area.width() - extent.width() * size, area.height() - extent.height() * size) / 2;
    };
    const auto put = [&](QPoint at, Tile tile) {
        context.painter.drawImage(at, context.tiles.image(tile, size, context.theme));
    };
    for (int i = 0; context.theme.isLcd() && i < grid.width() * grid.height(); ++i)
        put(centred(grid) + QPoint(i % grid.width(), i / grid.width()) * size, {});
    if (!preview)
        return;

    const auto [left, right] = std::ranges::minmax(preview->cells, {}, &Point::x);
    const int top = highestRow(preview->cells);
    const QSize extent(right.x - left.x + 1, top - lowestRow(preview->cells) + 1);
    const QSize spare = grid - extent;
    // An LCD has no half cells to centre a piece with.
    const QPoint origin =
        context.theme.isLcd() ? centred(grid) + QPoint(spare.width() / 2, spare.height() / 2) * size : centred(extent);
    for (const Point p : preview->cells)
        put(origin + QPoint(p.x - left.x, top - p.y) * size, {cellOf(preview->type), look});
}

} // namespace

void paintTitle(const PaintContext& context, const Scene& scene)
{
    if (scene.title.isEmpty())
        return;
    const BoardLayout& layout = context.layout;
    const QRect area = layout.title;
    const int bar = std::max(layout.pixels(2), layout.cells(0.13));
    const int inset = area.height() / 10;
    paintBox(context.painter, QRect(area.left(), area.top() + inset, bar, area.height() - 2 * inset),
             context.theme.isGlazed() ? vermilion.lighter(108) : context.theme.accent, Qt::transparent,
             context.radius(0.06));

    const QRect words = area.adjusted(layout.shape.compact ? 2 * bar : 3 * bar, 0, 0, 0);
    const int titleHeight = scene.subtitle.isEmpty() ? words.height() : words.height() * 56 / 100;
    // A board beside another is titled with a player's name, which the brush typeface may have only in part.
    QFont face = layout.shape.compact ? context.font(0.68, QFont::Bold) : context.titleFont(0.8);
    face.setPixelSize(std::max(face.pixelSize(), layout.pixels(14)));
    context.write({words.topLeft(), QSize(words.width(), titleHeight)}, scene.title, face, {context.theme.text});
    context.write(words.adjusted(0, titleHeight, 0, 0), scene.subtitle, context.font(0.42), {context.theme.dimText});
}

void paintHold(const PaintContext& context, const Scene& scene)
{
    const QRect inner = paintWell(context, context.layout.hold, scene.holdLabel, scene.holdSuggested);
    paintSlot(context, inner, scene.held, 0.85, scene.holdSpent ? Tile::Look::Spent : Tile::Look::Falling);
}

void paintNext(const PaintContext& context, const Scene& scene)
{
    const QRect inner = paintWell(context, context.layout.next, scene.nextLabel, false);
    // The first preview matters most, so it gets more room.
    constexpr qreal firstShare = 1.3;
    const qreal slot = inner.height() / (firstShare + scene.shape.previewSlots - 1);
    qreal top = inner.top();
    for (int i = 0; i < scene.shape.previewSlots; ++i) {
        const qreal height = i == 0 ? slot * firstShare : slot;
        const auto preview = i < std::ssize(scene.previews) ? std::optional(scene.previews[i]) : std::nullopt;
        const qreal scale = i == 0 ? 0.85 : (scene.shape.compact ? 0.56 : 0.64);
        paintSlot(context, QRect(inner.left(), qRound(top), inner.width(), qRound(height)), preview, scale);
        top += height;
    }
}

void paintStreaks(const PaintContext& context, const Scene& scene)
{
    const Theme& theme = context.theme;
    for (qsizetype i = 0; i < std::min(scene.streaks.size(), BoardLayout::mostStreaks); ++i) {
        const QRect place = context.layout.streakRect(i);
        const QFont face = context.titleFont(0.5);
        const int padding = std::min(face.pixelSize() * 2 / 3, place.width() / 16);
        const int tail = theme.isGlazed() ? padding * 3 / 2 : 0;
        QRect chip = place.adjusted(0, place.height() / 12, 0, -place.height() / 10);
        chip.setWidth(std::min(place.width(), context.widthOf(scene.streaks[i], face) + 3 * padding + tail));
        if (theme.isGlazed())
            context.sweeps.paint(context.painter, chip, vermilion);
        else
            context.painter.fillRect(chip, theme.accent);
        context.write(chip.adjusted(padding, 0, -std::max(padding, tail), 0), scene.streaks[i], face,
                      {theme.isGlazed() ? ricePaper : theme.onAccent},
                      theme.isGlazed() ? Qt::AlignLeft : Qt::AlignHCenter);
    }
}

} // namespace fangkuai
