#pragma once

#include <QFont>
#include <QMargins>

class QLayout;
class QWidget;

namespace fangkuai {

// Text, spacing and controls grow with the window. Forms and code give their sizes for a zoom of 1.

/// Returns the zoom for a window of \a size. It changes in steps, so that dragging an edge does not keep changing the
/// fonts.
qreal zoomFor(QSize size);
/// Sets the zoom of the top-level \a window and of all its present and future children, including dialogs.
void setZoom(QWidget& window, qreal zoom);
qreal zoomOf(const QWidget* widget);
int zoomed(const QWidget* widget, qreal pixels);

/// Applies the zoom to the font and the layouts of \a widget. FlatStyle calls this when it polishes the widget.
void applyZoom(QWidget& widget);
/// Sets the spacing and the margins for a zoom of 1. The next change of zoom would undo QLayout's own setters.
void setGaps(QLayout& layout, int spacing, QMargins margins = {});

/// Returns \a font at \a factor times its size.
QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

/// Gives \a widget another role, and with it another font.
void setRole(QWidget& widget, const char* role);

} // namespace fangkuai
