#include "window/board/Effects.h"

#include "window/board/Theme.h"

#include <algorithm>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

constexpr Millis exitTime = 220ms;

Millis durationOf(const Effect& effect)
{
    // The table is indexed by Effect::Kind.
    constexpr std::array durations{170ms, 150ms, 300ms, 1300ms, 1500ms, 560ms, 1400ms, 1600ms, 2000ms, 2200ms, 2200ms};
    const bool grows = effect.kind == Effect::Kind::Clear || effect.kind == Effect::Kind::Points;
    return durations[indexOf(effect.kind)] + (grows ? 110ms * effect.intensity : 0ms);
}

Millis entranceTime(Effect::Kind kind)
{
    return std::array{160ms, 320ms, 320ms, 800ms, 800ms}[indexOf(kind) - indexOf(Effect::Kind::Callout)];
}

qreal shareOf(Millis part, Millis whole)
{
    return std::clamp(std::chrono::duration<qreal>(part) / whole, 0.0, 1.0);
}

int intensityOf(const Clear& clear)
{
    if (clear.perfect || (clear.spin == Spin::Full && clear.rows > 0))
        return Effect::highestIntensity;
    return std::clamp(clear.rows + (clear.spin == Spin::Mini ? 1 : 0), 1, Effect::highestIntensity);
}

QRect boundsOf(const Cells& cells, const BoardLayout& layout)
{
    QRect bounds;
    for (const Point p : cells)
        bounds |= layout.cellRect(p);
    return bounds;
}

QRect boundsOf(const Board::RowSet& rows, const BoardLayout& layout)
{
    QRect bounds;
    for (int y = 0; y < Board::height; ++y) {
        if (rows[y])
            bounds |= layout.cellRect({0, y}) | layout.cellRect({Board::width - 1, y});
    }
    return bounds;
}

/// Centres the points over the piece, as far as the walls and the top allow.
QRect pointsBounds(const Effect& effect, const BoardLayout& layout)
{
    const QRect field = layout.field;
    QRect bounds(0, 0, layout.cells(3.8 + 0.6 * effect.intensity), layout.cells(2.9 + 0.3 * effect.intensity));
    const int middle = layout.cellRect(effect.cells.front()).center().x();
    bounds.moveLeft(std::clamp(middle - bounds.width() / 2, field.left(), field.right() + 1 - bounds.width()));
    bounds.moveTop(std::max(field.top(), layout.cellRect({0, effect.rows}).bottom() + 1 - bounds.height()));
    return bounds;
}

/// Returns the part of the field that an effect with no place of its own reaches.
QRect reachOf(const Effect& effect, const BoardLayout& layout)
{
    switch (effect.kind) {
    case Effect::Kind::Drop:
        return boundsOf(effect.cells, layout).adjusted(0, -effect.rows * layout.cell, 0, 0);
    case Effect::Kind::Lock:
        return boundsOf(effect.cells, layout);
    case Effect::Kind::Clear:
        return boundsOf(effect.fullRows, layout).adjusted(0, -layout.cells(0.5 + effect.intensity), 0, layout.cell / 2);
    case Effect::Kind::Points:
        return pointsBounds(effect, layout);
    case Effect::Kind::Lantern:
        return boundsOf(effect.cells, layout).adjusted(-layout.cell, -layout.field.height(), layout.cell, layout.cell);
    default:
        return layout.field;
    }
}

QRect laneOf(const Effect& announcement, const BoardLayout& layout)
{
    const auto lane = [&](const QRect& area, qreal fromRow, qreal toRow) {
        return area
            & QRect(area.left(), area.top() + layout.cells(fromRow), area.width(),
                    layout.cells(toRow) - layout.cells(fromRow));
    };
    switch (announcement.kind) {
    case Effect::Kind::Callout:
        return lane(layout.leftAside, 1.8, 3 + 0.95 * static_cast<qreal>(announcement.words.size()));
    case Effect::Kind::Level:
        return lane(layout.rightAside, 0, 1.7);
    case Effect::Kind::Medal:
        return lane(layout.rightAside, 1.7, 3.7);
    case Effect::Kind::Record:
        return lane(layout.rightAside, 3.7, 8.3);
    default:
        return lane(layout.field, 4, 9.4);
    }
}

} // namespace

std::vector<Effect> Effect::of(const Rules& rules, const Lock& lock)
{
    constexpr int longestTrail = 7;
    const Cell colour = cellOf(lock.piece.type);
    const Cells cells = rules.cells(lock.piece);
    std::vector<Effect> effects;
    if (lock.dropRows > 0)
        effects.push_back({Kind::Drop, colour, cells, std::min(lock.dropRows, longestTrail)});
    if (lock.fullRows.none())
        effects.push_back({Kind::Lock, colour, cells});
    else
        effects.push_back({.kind = Kind::Clear,
                           .colour = colour,
                           .cells = cells,
                           .fullRows = lock.fullRows,
                           .intensity = intensityOf(lock.clear)});
    if (lock.clear.perfect)
        effects.push_back({.kind = Kind::Sparkle});
    return effects;
}

Effect Effect::points(const Lock& lock, const QString& text)
{
    int row = std::max(0, lock.piece.origin.y);
    for (int y = 0; y < Board::height; ++y) {
        if (lock.fullRows[y])
            row = y;
    }
    // Without the rules the piece's cells are unknown, but its origin is at most a step from the middle.
    const Point middle = lock.piece.origin + Point{1, 0};
    return {.kind = Kind::Points,
            .cells = {middle, middle, middle, middle},
            .rows = row,
            .intensity = intensityOf(lock.clear),
            .words = {text}};
}

Effect Effect::lantern(Point cell)
{
    return {.kind = Kind::Lantern, .cells = {cell, cell, cell, cell}};
}

Effect Effect::level(const QString& text)
{
    return {.kind = Kind::Level, .words = {text}};
}

Effect Effect::record(const QString& sealWords)
{
    return {.kind = Kind::Record, .words = {sealWords}};
}

Effect Effect::verdict(const QString& sealWords)
{
    return {.kind = Kind::Verdict, .words = {sealWords}};
}

Effect Effect::medal(Medal medal, const QString& text)
{
    return {.kind = Kind::Medal, .metal = medal, .words = {text}};
}

/// An LCD has no half-lit cells for a trail or a flash.
bool Effect::showsIn(const Theme& theme) const
{
    return !theme.isLcd() || (kind != Kind::Drop && kind != Kind::Lock);
}

Millis Effect::end() const
{
    return start + durationOf(*this);
}

qreal Effect::entered(Millis now) const
{
    return still || !isAnnouncement() ? 1 : shareOf(now - start, entranceTime(kind));
}

qreal Effect::remaining(Millis now) const
{
    return still ? 1 : shareOf(end() - now, exitTime);
}

Millis Effect::restsUntil(Millis now) const
{
    if (still)
        return end();
    return isAnnouncement() && entered(now) >= 1 ? std::max(now, end() - exitTime) : now;
}

QRect Effect::bounds(const BoardLayout& layout) const
{
    return isAnnouncement() ? laneOf(*this, layout) : reachOf(*this, layout) & layout.field;
}

} // namespace fangkuai
