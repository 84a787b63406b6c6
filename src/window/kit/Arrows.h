#pragma once

#include <QWidgetList>

class QKeyEvent;

namespace fangkuai {

bool isArrow(const QKeyEvent& key);
bool isHorizontalArrow(const QKeyEvent& key);
bool isEnter(const QKeyEvent& key);

/// Returns the nearest visible candidate in the direction of \a arrow from \a from, or null if there is none.
QWidget* neighbourOf(const QWidget& from, const QKeyEvent& arrow, const QWidgetList& candidates);

/// Gives the focus to the neighbour of \a from, and scrolls it into view. Returns false if there is none.
bool focusNeighbour(const QWidget& from, const QKeyEvent& arrow, const QWidgetList& candidates);

} // namespace fangkuai
