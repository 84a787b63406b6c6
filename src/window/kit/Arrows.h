#pragma once

#include <QWidgetList>

class QKeyEvent;

namespace fangkuai {

bool isArrow(const QKeyEvent& key);
bool isEnter(const QKeyEvent& key);

/// The nearest of the visible \a candidates that lies from \a from as the \a arrow points, or null.
QWidget* neighbourOf(const QWidget& from, const QKeyEvent& arrow, const QWidgetList& candidates);

} // namespace fangkuai
