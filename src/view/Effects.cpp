#include "view/Effects.h"

#include "core/Random.h"
#include "view/Boxes.h"

#include <QPainter>

#include <algorithm>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

constexpr std::array durations{170ms, 150ms, 300ms, 520ms, 1300ms, 1400ms}; // By kind.
constexpr Millis calloutEntrance = 120ms;
constexpr Millis calloutExit = 260ms;

/// One effect at one moment.
struct Frame {
    QPainter& painter;
    const BoardLayout& layout;
    const Theme& theme;
    const Effect& effect;
    Millis age;
    /// From 0 to 1.
    qreal progress;

    [[nodiscard]] qreal fade() const { return (1 - progress) * (1 - progress); }
};

QRect boundsOf(const Cells& cells, const BoardLayout& layout)
{
    QRect bounds;
    for (const Point p : cells)
        bounds |= layout.cellRect(p);
    return bounds;
}

void paintDrop(const Frame& frame)
{
    const Effect& effect = frame.effect;
    const QColor colour = frame.theme.colourOf(effect.colour);
    for (const Point p : effect.cells) {
        if (std::ranges::find(effect.cells, Point{p.x, p.y + 1}) != effect.cells.end())
            continue;
        // A few flat bands read as a gradient, at a fraction of its cost.
        for (int above = 1; above <= effect.rows; ++above) {
            const qreal strength = 1 - (above - 0.5) / effect.rows;
            frame.painter.fillRect(frame.layout.cellRect({p.x, p.y + above}),
                                   withAlpha(colour, 0.3 * strength * frame.fade()));
        }
    }
}

void paintLock(const Frame& frame)
{
    for (const Point p : frame.effect.cells) {
        frame.painter.fillRect(frame.layout.cellRect(p).adjusted(1, 1, 0, 0), withAlpha(Qt::white, 0.5 * frame.fade()));
    }
}

void paintClear(const Frame& frame)
{
    const QRect row = frame.effect.bounds(frame.layout);
    const int shrink = qRound(row.height() * frame.progress / 2.4);
    frame.painter.fillRect(row.adjusted(0, shrink, 0, -shrink),
                           withAlpha(frame.theme.lit, 0.85 * (1 - frame.progress)));
}

void paintSweep(const Frame& frame)
{
    constexpr int tail = 4;
    const QRect field = frame.layout.field;
    const int head = field.bottom() - qRound(frame.progress * field.height());
    for (int band = 0; band < tail; ++band) {
        frame.painter.fillRect(field.left(), head + band * frame.layout.cell, field.width(), frame.layout.cell,
                               withAlpha(frame.theme.lit, 0.04 * (tail - band) * (1 - frame.progress)));
    }
}

void paintSparkle(const Frame& frame)
{
    constexpr int sparks = 36;
    const QRect field = frame.layout.field;
    Random random(static_cast<std::uint64_t>(frame.effect.start.count()));
    for (int spark = 0; spark < sparks; ++spark) {
        const int size = frame.layout.cells(0.18 + random.below(20) / 100.0);
        const int x = field.left() + random.below(field.width());
        const qreal rise = (0.35 + random.below(60) / 100.0) * (1 - frame.fade());
        const QColor colour = frame.theme.colourOf(cellOf(allPieceTypes[spark % allPieceTypes.size()]));
        frame.painter.fillRect(x, field.bottom() - qRound(rise * field.height()), size, size,
                               withAlpha(colour, 1.4 * (1 - frame.progress)));
    }
}

void paintCallout(const Frame& frame)
{
    const Effect& effect = frame.effect;
    const BoardLayout& layout = frame.layout;
    QPainter& painter = frame.painter;
    const auto share = [&](Millis part, Millis whole) {
        return effect.still ? 1.0 : std::min(1.0, std::chrono::duration<qreal>(part) / whole);
    };
    const qreal entered = share(frame.age, calloutEntrance);
    painter.setOpacity(std::min(0.3 + entered, share(effect.end() - effect.start - frame.age, calloutExit)));

    const QRect bounds = effect.bounds(layout);
    int top = bounds.top() + layout.cells(0.4 * (1 - entered));
    for (const QString& line : effect.words) {
        const bool first = &line == effect.words.data();
        QFont font = painter.font();
        font.setPixelSize(std::max(1, layout.cells(first ? 0.82 : 0.58)));
        font.setWeight(QFont::Bold);
        const int widest = bounds.width() - layout.cell;
        if (const int needed = QFontMetrics(font).horizontalAdvance(line); needed > widest)
            font.setPixelSize(std::max(1, font.pixelSize() * widest / needed));
        painter.setFont(font);

        QRect plate(0, top, painter.fontMetrics().horizontalAdvance(line) + layout.cells(0.7),
                    layout.cells(first ? 1.25 : 0.9));
        plate.moveLeft(bounds.center().x() - plate.width() / 2);
        paintBox(painter, plate, withAlpha(frame.theme.well, 0.7), Qt::transparent, layout.cells(0.3));
        const bool coloured = first && effect.colour != Cell::Empty;
        painter.setPen(coloured ? mixed(frame.theme.colourOf(effect.colour), Qt::white, 0.35) : frame.theme.lit);
        painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, line);
        top += plate.height();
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
    for (int y = 0; y < Scene::mostRows; ++y) {
        if (lock.fullRows[y])
            effects.push_back({.kind = Kind::Clear, .rows = y});
    }
    if (lock.clear.perfect)
        effects.push_back({.kind = Kind::Sparkle});
    return effects;
}

Effect Effect::points(const Lock& /*lock*/, const QString& text)
{
    return {.kind = Kind::Sweep, .words = {text}};
}

Effect Effect::level(const QString& text)
{
    return {.kind = Kind::Sweep, .words = {text}};
}

Effect Effect::record(const QString& sealWords)
{
    return {.kind = Kind::Sparkle, .words = {sealWords}};
}

Effect Effect::medal(Medal /*medal*/, const QString& text)
{
    return {.kind = Kind::Sparkle, .words = {text}};
}

Millis Effect::end() const
{
    return start + durations[indexOf(kind)];
}

bool Effect::movesAt(Millis now) const
{
    // One frame's slack, so that the entrance is seen to its end.
    return kind != Kind::Callout || (!still && (now < start + calloutEntrance + 40ms || now > end() - calloutExit));
}

QRect Effect::bounds(const BoardLayout& layout) const
{
    const QRect field = layout.field;
    switch (kind) {
    case Kind::Drop:
        return boundsOf(cells, layout).adjusted(0, -rows * layout.cell, 0, 0) & field;
    case Kind::Lock:
        return boundsOf(cells, layout) & field;
    case Kind::Clear:
        return (layout.cellRect({0, rows}) | layout.cellRect({Board::width - 1, rows})) & field;
    case Kind::Callout:
        return QRect(field.left(), field.top() + layout.cells(3.6), field.width(),
                     layout.cells(1.0 + 0.9 * static_cast<qreal>(words.size())))
            & field;
    case Kind::Sweep:
    case Kind::Sparkle:
        break;
    }
    return field;
}

void Effect::paint(QPainter& painter, const BoardLayout& layout, const Theme& theme, Millis now) const
{
    if (now >= end())
        return;
    static constexpr std::array painters{paintDrop, paintLock, paintClear, paintSweep, paintSparkle, paintCallout};
    const qreal progress = std::chrono::duration<qreal>(now - start) / (end() - start);
    painter.save();
    painter.setClipRect(bounds(layout), Qt::IntersectClip);
    painters[indexOf(kind)]({painter, layout, theme, *this, now - start, progress});
    painter.restore();
}

} // namespace fangkuai
