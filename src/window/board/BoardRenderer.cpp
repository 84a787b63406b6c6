#include "window/board/BoardRenderer.h"

#include "window/board/Boxes.h"
#include "window/board/EffectFrame.h"
#include "window/board/Panels.h"
#include "window/board/Plates.h"
#include "window/board/Well.h"

#include <QPainter>

namespace fangkuai {

void BoardRenderer::setTheme(const Theme& theme)
{
    theme_ = theme;
    well_ = {};
    tiles_.clear();
}

void BoardRenderer::setGeometry(QSize devicePixels, qreal pixelRatio, Scene::Shape shape)
{
    if (devicePixels == layout_.size && pixelRatio == layout_.pixelRatio && shape == layout_.shape)
        return;
    const int cellBefore = layout_.cell;
    const Scene::Shape before = layout_.shape;
    layout_ = BoardLayout::of(devicePixels, shape, pixelRatio);
    if (layout_.cell != cellBefore || shape.rows != before.rows || shape.playRows != before.playRows
        || shape.hasMist != before.hasMist || shape.hasMoon != before.hasMoon || shape.portrait != before.portrait)
        well_ = {};
    if (layout_.cell != cellBefore) {
        tiles_.clear();
        words_.clear();
        sweeps_.clear();
    }
}

void BoardRenderer::paint(QPainter& painter, const Scene& scene, const QRegion& dirty)
{
    if (!layout_.field.contains(dirty.boundingRect())) {
        if (dirty.intersects(QRegion(layout_.frame) - layout_.field))
            paintFrame(painter, scene);
        if (dirty.intersects(layout_.rods[0]) || dirty.intersects(layout_.rods[1]))
            paintRods(painter, layout_, theme_);
        paintPanels(painter, scene, dirty);
    }
    if (dirty.intersects(layout_.field))
        paintField(painter, scene, dirty);
    if (dirty.intersects(plateAreas(scene, layout_)))
        paintPlates(contextFor(painter), scene);
}

void BoardRenderer::paintEffects(QPainter& painter, const Scene& scene, const EffectList& effects, const QRegion& dirty)
{
    QRegion covered;
    for (const Effect& effect : effects.all()) {
        const QRect bounds = effect.bounds(layout_);
        if (!dirty.intersects(bounds))
            continue;
        covered += bounds;
        const EffectFrame frame{contextFor(painter), effect, effects.now()};
        painter.save();
        painter.setClipRect(bounds, Qt::IntersectClip);
        if (theme_.isLcd())
            paintOnLcd(frame);
        else if (effect.kind < Effect::Kind::Points)
            paintShapeEffect(frame);
        else
            paintTextEffect(frame);
        painter.restore();
    }
    if (covered.isEmpty())
        return;
    for (int y = 0; y < scene.shape.rows; ++y) {
        for (int x = 0; x < Board::width; ++x) {
            if (scene.tiles[y][x].look == Tile::Look::Falling && covered.intersects(layout_.cellRect({x, y})))
                paintCell(painter, scene, {x, y});
        }
    }
}

void BoardRenderer::paintPanels(QPainter& painter, const Scene& scene, const QRegion& dirty)
{
    const PaintContext context = contextFor(painter);
    // Each part is repainted by itself, so it is clipped: not even the tail of a letter may stray into the next.
    const auto within = [&](const QRect& part, auto paintPart, auto... more) {
        if (part.isEmpty() || !dirty.intersects(part))
            return;
        painter.save();
        painter.setClipRect(part, Qt::IntersectClip);
        paintPart(context, scene, more...);
        painter.restore();
    };
    within(layout_.title, paintTitle);
    within(layout_.hold, paintHold);
    within(layout_.next, paintNext);
    within(layout_.streaks, paintStreaks);
    within(layout_.legend, paintLegend);
    within(layout_.sections, paintSections);
    for (qsizetype i = 0; i < scene.figures.size(); ++i)
        within(layout_.figureRect(i, scene.figures.size()), paintFigure, i);
}

void BoardRenderer::paintFrame(QPainter& painter, const Scene& scene) const
{
    const int border = layout_.border();
    const bool glazed = theme_.isGlazed();
    const QColor alarm = glazed ? Theme::dark().colourOf(Cell::Z) : theme_.bad;
    // A frame between rods has square corners, as a scroll does.
    const bool isRound = glazed && !scene.shape.hasPanels;
    paintLargeBox(painter, layout_.frame, Qt::transparent, theme_.well, isRound ? border * 0.9 : 0, border);
    const int line = std::max(1, border / (scene.inDanger ? 2 : 4));
    paintLargeBox(painter, layout_.frame, Qt::transparent, scene.inDanger ? alarm : theme_.frame,
                  isRound ? border * 1.4 - line / 2.0 : 0, line);

    // The rounded border leaves the field's very corners bare.
    for (const QPoint corner :
         {layout_.field.topLeft(), layout_.field.topRight(), layout_.field.bottomLeft(), layout_.field.bottomRight()}) {
        const int reach = border / 3;
        painter.fillRect(QRect(corner, QSize(1, 1)) + reach * QMargins(1, 1, 1, 1), theme_.well);
    }

    paintMeter(painter, scene, alarm);

    QRect goal = layout_.goalBar().adjusted(border / 4, 0, -border / 4, 0);
    goal.setTop(goal.bottom() + 1 - goal.height() * scene.goalPercent / 100);
    painter.fillRect(goal, glazed ? goldLeaf : theme_.accent);
}

/// Paints a segment for each waiting garbage row, level with where it will stand. Rows that are not yet due are hollow.
void BoardRenderer::paintMeter(QPainter& painter, const Scene& scene, const QColor& alarm) const
{
    const QRect meter = layout_.meter();
    if (scene.shape.hasMeter) {
        const QPoint corner(layout_.frame.left() + layout_.border(), meter.top());
        painter.fillRect(QRect(corner, layout_.field.bottomLeft() - QPoint(1, 0)) + QMargins(1, 1, 0, 1), theme_.well);
        paintBox(painter, meter, mixed(theme_.well, theme_.lit, 0.2), Qt::transparent,
                 theme_.isGlazed() ? layout_.cells(0.15) : 0, 0);
    }
    const int line = std::max(1, layout_.cells(0.04));
    for (int row = 0; row < std::min(scene.waitingGarbage, scene.shape.rows); ++row) {
        const QRect length(meter.left(), layout_.cellRect({0, row}).top() + line, meter.width(), layout_.cell - line);
        paintBox(painter, length, row < scene.dueGarbage ? alarm : mixed(theme_.well, alarm, 0.3), alarm, 0, line);
    }
}

void BoardRenderer::paintField(QPainter& painter, const Scene& scene, const QRegion& dirty)
{
    const QRect bounds = dirty.boundingRect() & layout_.field;
    const std::optional<Point> first = layout_.cellAt(bounds.bottomLeft());
    const std::optional<Point> last = layout_.cellAt(bounds.topRight());
    if (!first || !last)
        return;
    for (int y = first->y; y <= last->y; ++y) {
        for (int x = first->x; x <= last->x; ++x) {
            if (dirty.intersects(layout_.cellRect({x, y})))
                paintCell(painter, scene, {x, y});
        }
    }
}

void BoardRenderer::paintCell(QPainter& painter, const Scene& scene, Point place)
{
    if (well_.isNull())
        well_ = wellPicture(layout_, theme_);
    const QRect square = layout_.cellRect(place);
    painter.drawImage(square.topLeft(), well_, square.translated(-layout_.field.topLeft()));
    // An LCD shows even the cells that are off.
    if (const Tile tile = scene.tiles[place.y][place.x]; tile != Tile() || theme_.isLcd())
        painter.drawImage(square.topLeft(), tiles_.image(tile, layout_.cell, theme_));
}

QRegion BoardRenderer::difference(const Scene& before, const Scene& after) const
{
    QRegion changed;
    for (int y = 0; y < after.shape.rows; ++y) {
        QRect span;
        for (int x = 0; x < Board::width; ++x) {
            if (before.tiles[y][x] != after.tiles[y][x])
                span |= layout_.cellRect({x, y});
        }
        changed += span;
    }
    const auto add = [&](const QRect& part, auto... members) {
        if (((before.*members != after.*members) || ...))
            changed += part;
    };
    const QRegion platesBefore = plateAreas(before, layout_);
    const QRegion platesAfter = plateAreas(after, layout_);
    if (before.banner != after.banner || before.caption != after.caption || platesBefore != platesAfter)
        changed += platesBefore + platesAfter;
    add(layout_.frame, &Scene::inDanger);
    add(layout_.meter(), &Scene::waitingGarbage, &Scene::dueGarbage);
    add(layout_.goalBar(), &Scene::goalPercent);
    add(layout_.title, &Scene::title, &Scene::subtitle);
    add(layout_.hold, &Scene::held, &Scene::holdSpent, &Scene::holdSuggested, &Scene::holdLabel);
    add(layout_.next, &Scene::previews, &Scene::nextLabel);
    add(layout_.streaks, &Scene::streaks);
    add(layout_.legend, &Scene::legend, &Scene::keysLabel);
    add(layout_.sections, &Scene::sections, &Scene::sectionsLabel);

    if (before.figures.size() != after.figures.size())
        return changed + layout_.figures;
    for (qsizetype i = 0; i < after.figures.size(); ++i) {
        if (before.figures[i] != after.figures[i])
            changed += layout_.figureRect(i, after.figures.size());
    }
    return changed;
}

} // namespace fangkuai
