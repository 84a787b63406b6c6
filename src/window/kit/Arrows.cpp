#include "window/kit/Arrows.h"

#include <QKeyEvent>
#include <QWidget>

#include <limits>

namespace fangkuai {
namespace {

/// In its window, turned so that \a key points down.
QRect placeAlong(int key, const QWidget& widget)
{
    QRect place(widget.mapTo(widget.window(), QPoint()), widget.size());
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        place = {place.y(), place.x(), place.height(), place.width()};
    if (key == Qt::Key_Left || key == Qt::Key_Up)
        place.moveTop(-place.bottom());
    return place;
}

} // namespace

bool isArrow(const QKeyEvent& key)
{
    return key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down;
}

bool isEnter(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

QWidget* neighbourOf(const QWidget& from, const QKeyEvent& arrow, const QWidgetList& candidates)
{
    const bool isSideways = arrow.key() == Qt::Key_Left || arrow.key() == Qt::Key_Right;
    const QRect origin = placeAlong(arrow.key(), from);
    QWidget* nearest = nullptr;
    std::pair least(std::numeric_limits<int>::max(), 0);
    for (QWidget* candidate : candidates) {
        const QRect place = placeAlong(arrow.key(), *candidate);
        const bool isInLine = place.left() <= origin.right() && place.right() >= origin.left();
        if (!candidate->isVisible() || place.top() <= origin.bottom() || (isSideways && !isInLine))
            continue;
        // The next row, and in it the first that is under us, or else the nearest.
        const int aside = std::abs(place.center().x() - origin.center().x());
        const std::pair distance(place.top(), std::max(0, aside - origin.width() / 2));
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace fangkuai
