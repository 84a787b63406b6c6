#include "view/BoardRenderer.h"

#include "view/Boxes.h"
#include "view/PanelPainter.h"

#include <QPainter>

namespace fangkuai {

void BoardRenderer::setTheme(const Theme& theme)
{
    theme_ = theme;
    tiles_.clear();
}

void BoardRenderer::setGeometry(QSize devicePixels, qreal pixelRatio, Scene::Shape shape)
{
    const int cellBefore = layout_.cell;
    layout_ = BoardLayout::of(devicePixels, shape, pixelRatio);
    if (layout_.cell != cellBefore) {
        tiles_.clear();
        words_.clear();
    }
}

void BoardRenderer::paint(QPainter& painter, const Scene& scene, const QRegion& dirty)
{
    painter.save();
    if (!layout_.field.contains(dirty.boundingRect())) {
        if (dirty.intersects(QRegion(layout_.frame) - layout_.field))
            paintFrame(painter, scene);

        PanelPainter panels(painter, layout_, theme_, tiles_, words_, layout_.smallestText());
        if (dirty.intersects(layout_.title))
            panels.paintTitle(scene);
        if (dirty.intersects(layout_.hold))
            panels.paintHold(scene);
        if (dirty.intersects(layout_.next))
            panels.paintNext(scene);
        if (dirty.intersects(layout_.figures))
            panels.paintFigures(scene, dirty);
        if (dirty.intersects(layout_.legend))
            panels.paintLegend(scene);
    }
    if (dirty.intersects(layout_.field)) {
        paintField(painter, scene, dirty);
        paintWords(painter, scene);
    }
    painter.restore();
}

void BoardRenderer::paintFrame(QPainter& painter, const Scene& scene) const
{
    const int border = layout_.field.left() - layout_.frame.left();
    const bool glazed = theme_.tileStyle == Theme::TileStyle::Glazed;
    const QColor alarm = glazed ? Theme::dark().colourOf(Cell::Z) : theme_.bad;
    paintLargeBox(painter, layout_.frame, Qt::transparent, theme_.well, glazed ? border * 0.9 : 0, border);
    const int line = std::max(1, border / (scene.inDanger ? 2 : 4));
    paintLargeBox(painter, layout_.frame, Qt::transparent, scene.inDanger ? alarm : theme_.frame,
                  glazed ? border * 1.4 - line / 2.0 : 0, line);

    // The rounded border leaves the field's very corners bare.
    for (const QPoint corner :
         {layout_.field.topLeft(), layout_.field.topRight(), layout_.field.bottomLeft(), layout_.field.bottomRight()}) {
        const int reach = border / 3;
        painter.fillRect(QRect(corner, QSize(1, 1)) + reach * QMargins(1, 1, 1, 1), theme_.well);
    }

    QRect meter = layout_.meter();
    meter.setTop(meter.bottom() + 1 - std::min(scene.waitingGarbage, scene.shape.rows) * layout_.cell);
    painter.fillRect(meter, alarm);

    QRect goal = layout_.goalBar().adjusted(border / 3, 0, 0, 0);
    goal.setTop(goal.bottom() + 1 - goal.height() * scene.goalPercent / 100);
    painter.fillRect(goal, glazed ? Theme::dark().accent : theme_.accent);
}

void BoardRenderer::paintField(QPainter& painter, const Scene& scene, const QRegion& dirty)
{
    // The frame's corners reach into the field, so with the frame all of it is drawn; the clip keeps that cheap.
    const QRect bounds = dirty.boundingRect();
    for (int y = 0; y < scene.shape.rows; ++y) {
        const auto ground = y < scene.shape.playRows ? TileCache::Ground::Grid : TileCache::Ground::Plain;
        for (int x = 0; x < Board::width; ++x) {
            const QRect rect = layout_.cellRect({x, y});
            if (bounds.intersects(rect) && dirty.intersects(rect))
                painter.drawImage(rect.topLeft(), tiles_.image(scene.tiles[y][x], layout_.cell, ground, theme_));
        }
    }
}

void BoardRenderer::paintWords(QPainter& painter, const Scene& scene) const
{
    const auto paintPlate = [&](const QString& text, qreal size, QFont::Weight weight, qreal row) {
        if (text.isEmpty())
            return;
        QFont font = painter.font();
        font.setPixelSize(layout_.textSize(size));
        font.setWeight(weight);
        painter.setFont(font);

        constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
        const QRect room = layout_.field.adjusted(layout_.cells(0.7), 0, -layout_.cells(0.7), 0);
        QRect words = painter.boundingRect(room, flags, text).intersected(room);
        words.moveCenter({room.center().x(), room.top() + layout_.cells(row)});
        paintBox(painter, words + layout_.cells(0.25) * QMargins(2, 1, 2, 1), withAlpha(theme_.well, 0.85),
                 theme_.frame, layout_.cells(0.35));
        painter.setPen(theme_.lit);
        // As wide as when it was measured, or it might wrap once more.
        painter.drawText(QRect(room.left(), words.top(), room.width(), words.height()), flags, text);
    };
    paintPlate(scene.caption, 0.52, QFont::Normal, 5.5);
    paintPlate(scene.banner, scene.banner.size() == 1 ? 3 : 0.95, QFont::Bold, 9.5);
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
    add(layout_.field, &Scene::banner, &Scene::caption);
    add(layout_.frame, &Scene::inDanger);
    add(layout_.meter(), &Scene::waitingGarbage);
    add(layout_.goalBar(), &Scene::goalPercent);
    add(layout_.title, &Scene::title, &Scene::subtitle);
    add(layout_.hold, &Scene::held, &Scene::holdSpent, &Scene::holdSuggested, &Scene::holdLabel);
    add(layout_.next, &Scene::previews, &Scene::nextLabel);
    add(layout_.legend, &Scene::legend, &Scene::keysLabel);

    if (before.figures.size() != after.figures.size())
        return changed + layout_.figures;
    for (qsizetype i = 0; i < after.figures.size(); ++i) {
        if (before.figures[i] != after.figures[i])
            changed += layout_.figureRect(i, after.figures.size());
    }
    return changed;
}

} // namespace fangkuai
