#pragma once

#include "window/board/BoardLayout.h"
#include "window/board/Theme.h"

#include <QImage>

class QPainter;

namespace fangkuai {

/// Returns the empty field: its grid and, in a theme with scenery, a faint painting in gold on indigo.
QImage wellPicture(const BoardLayout& layout, const Theme& theme);
/// Paints the rods above and below the frame, which make a hanging scroll of the board.
void paintRods(QPainter& painter, const BoardLayout& layout, const Theme& theme);

} // namespace fangkuai
