#pragma once

#include "window/board/Scene.h"

#include <QRect>

namespace fangkuai {

/// Says where each part of a scene goes. It uses whole device pixels, so that cells are square and equal at any scale.
struct BoardLayout {
    static constexpr qsizetype mostStreaks = 2;

    QSize size;
    Scene::Shape shape;
    qreal pixelRatio = 1;
    int cell = 1;
    /// The area of the cells alone.
    QRect field;
    /// The field with its border, in which the garbage meter and the bar of the goal run.
    QRect frame;
    /// The rods lie above and below the frame. A board without panels has none.
    std::array<QRect, 2> rods;
    QRect title;
    QRect hold;
    QRect figures;
    QRect streaks;
    QRect next;
    QRect legend;
    QRect sections;
    QRect buttons;
    /// Announcements stand in these two places beside the frame, so that they hide no row, and no piece to come.
    QRect leftAside;
    QRect rightAside;
    /// Whether the column is so narrow that each figure has its label above it instead of beside it.
    bool stackedFigures = false;

    static BoardLayout of(QSize size, Scene::Shape shape, qreal pixelRatio = 1);

    /// Lays the rods along the frame as it is now.
    void placeRods();

    [[nodiscard]] int cells(qreal count) const { return qRound(cell * count); }
    /// Converts \a count logical pixels to device pixels, for sizes that must not shrink with the cells.
    [[nodiscard]] int pixels(qreal count) const { return qRound(pixelRatio * count); }
    [[nodiscard]] int smallestText() const { return pixels(11); }
    /// Returns a font size of \a count cells, or the smallest readable size if that is larger.
    [[nodiscard]] int textSize(qreal count) const { return std::max(smallestText(), cells(count)); }

    [[nodiscard]] int border() const { return field.top() - frame.top(); }
    [[nodiscard]] QRect cellRect(Point p) const;
    [[nodiscard]] std::optional<Point> cellAt(QPoint position) const;
    [[nodiscard]] QRect figureRect(qsizetype index, qsizetype count) const;
    [[nodiscard]] QRect streakRect(qsizetype index) const;
    /// Returns the right column below the previews, where the legend and the buttons would be.
    [[nodiscard]] QRect belowNext() const;
    [[nodiscard]] QRect meter() const;
    [[nodiscard]] QRect goalBar() const;
};

} // namespace fangkuai
