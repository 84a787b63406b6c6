#pragma once

#include "window/board/Seasons.h"

#include <QPointF>

class QPainter;

// The small things in a landscape. Each stands at a point and is about as tall or long as its size.
namespace fangkuai {

struct Spot {
    QPointF at;
    qreal size = 1;
    bool mirrored = false;
};

/// Its crown leans to the right. \a snow lies on the needles, unless it is transparent.
void paintPine(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& snow, int seed);
/// A small tree in flower or in leaf.
void paintFloweringTree(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& flower, int seed);
/// It reaches in to the left and down, and bears what the season has.
void paintBough(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& flower, Season season);
void paintPavilion(QPainter& painter, const Spot& spot, const QColor& ink);
/// With a fisherman and a vermilion lantern.
void paintBoat(QPainter& painter, const Spot& spot, const QColor& ink);
void paintFlock(QPainter& painter, const Spot& spot, const QColor& ink, int birds);

} // namespace fangkuai
