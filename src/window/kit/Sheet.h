#pragma once

class QPainter;
class QRect;
class QWidget;

namespace fangkuai {

/// Paints the paper on which the contents of \a panel stand. If its margins leave room, it gets a ruled border with
/// knotted corners.
void paintSheet(QPainter& painter, const QRect& rect, const QWidget& panel);

} // namespace fangkuai
