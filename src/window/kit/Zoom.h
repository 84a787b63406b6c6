#pragma once

#include <QFont>
#include <QMargins>

class QLayout;
class QWidget;

namespace fangkuai {

// Words, gaps and controls grow with the window. Forms and code give their sizes for a zoom of 1.

/// For a window of this \a size. It goes in steps, so that dragging an edge does not reshape every letter.
qreal zoomFor(QSize size);
/// For \a window, which has no parent, and all within it, dialogs too, now and to come.
void setZoom(QWidget& window, qreal zoom);
qreal zoomOf(const QWidget* widget);
int zoomed(const QWidget* widget, qreal pixels);

/// Gives \a widget the font of its role and the gaps of its layouts. The style calls this as it polishes.
void applyZoom(QWidget& widget);
/// In place of QLayout's own setters, which the next change of zoom would undo.
void setGaps(QLayout& layout, int spacing, QMargins margins = {});

/// \a font at \a factor times its size.
QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

} // namespace fangkuai
