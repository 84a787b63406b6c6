#pragma once

#include "view/Scene.h"

#include <QRect>

namespace fangkuai {

/// Where each part of a scene goes, in whole device pixels, so that cells are square and equal at any scale.
struct BoardLayout {
    QSize size;
    int cell = 1;
    /// Just the cells.
    QRect field;
    /// The field with its border, in which the garbage meter and the bar of the goal run.
    QRect frame;
    QRect title;
    QRect hold;
    QRect figures;
    QRect next;
    QRect legend;
    /// In a tall, narrow space the legend lies under the field instead of beside it.
    bool legendBelow = false;

    static BoardLayout of(QSize size, Scene::Shape shape);

    [[nodiscard]] int cells(qreal count) const { return qRound(cell * count); }
    [[nodiscard]] QRect cellRect(Point p) const;
    [[nodiscard]] std::optional<Point> cellAt(QPoint position) const;
    [[nodiscard]] QRect figureRect(qsizetype index, qsizetype count) const;
    [[nodiscard]] QRect meter() const;
    [[nodiscard]] QRect goalBar() const;
};

} // namespace fangkuai
