#include "window/kit/Arrows.h"

#include <QKeyEvent>
#include <QScrollArea>

#include <algorithm>

namespace fangkuai {
namespace {

/// Returns the rectangle of \a widget in its window, in coordinates that are turned so that \a arrow points down.
QRect placeAlong(const QKeyEvent& arrow, const QWidget& widget)
{
    QRect place(widget.mapTo(widget.window(), QPoint()), widget.size());
    if (isHorizontalArrow(arrow))
        place = {place.y(), place.x(), place.height(), place.width()};
    if (arrow.key() == Qt::Key_Left || arrow.key() == Qt::Key_Up)
        place.moveTop(-place.bottom());
    return place;
}

} // namespace

bool isArrow(const QKeyEvent& key)
{
    return key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down;
}

bool isHorizontalArrow(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
}

bool isEnter(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

QWidget* neighbourOf(const QWidget& from, const QKeyEvent& arrow, const QWidgetList& candidates)
{
    const QRect origin = placeAlong(arrow, from);
    const auto placeOf = [&](const QWidget* widget) { return placeAlong(arrow, *widget); };
    QWidgetList ahead = candidates;
    ahead.removeIf([&](const QWidget* candidate) {
        const QRect place = placeOf(candidate);
        const bool isInLine = place.left() <= origin.right() && place.right() >= origin.left();
        return !candidate->isVisible() || place.top() <= origin.bottom() || (isHorizontalArrow(arrow) && !isInLine);
    });
    if (ahead.isEmpty())
        return nullptr;

    // The neighbour is in the next row, whose tops may be a little uneven. It is the first widget there that is
    // directly under the origin, or else the nearest.
    const QRect first = placeOf(std::ranges::min(ahead, {}, [&](const QWidget* each) { return placeOf(each).top(); }));
    return std::ranges::min(ahead, {}, [&](const QWidget* each) {
        const QRect place = placeOf(each);
        const int aside = std::abs(place.center().x() - origin.center().x());
        return std::pair(std::max(place.top(), first.top() + first.height() / 4),
                         std::max(0, aside - origin.width() / 2));
    });
}

bool focusNeighbour(const QWidget& from, const QKeyEvent& arrow, const QWidgetList& candidates)
{
    QWidget* next = neighbourOf(from, arrow, candidates);
    if (next == nullptr)
        return false;
    next->setFocus(Qt::TabFocusReason);
    for (QWidget* parent = next; parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(next);
    }
    return true;
}

} // namespace fangkuai
