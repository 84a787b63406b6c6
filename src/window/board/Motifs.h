#pragma once

#include "window/board/Seasons.h"

#include <QPointF>

class QPainter;

// These functions paint the small things in a landscape. Each stands at a Spot and is about as large as its size.
namespace fangkuai {

struct Spot {
    QPointF at;
    qreal size = 1;
    bool mirrored = false;
};

/// The pine's crown leans to the right. Pass a transparent \a snow for needles without any.
void paintPine(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& snow, int seed);
void paintFloweringTree(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& flower, int seed);
/// The bough reaches left and down from \a spot, and bears the blossoms or leaves of \a season.
void paintBough(QPainter& painter, const Spot& spot, const QColor& ink, const QColor& flower, Season season);
void paintPavilion(QPainter& painter, const Spot& spot, const QColor& ink);
/// The boat carries a fisherman and a vermilion lantern.
void paintBoat(QPainter& painter, const Spot& spot, const QColor& ink);
void paintFlock(QPainter& painter, const Spot& spot, const QColor& ink, int birds);

} // namespace fangkuai
