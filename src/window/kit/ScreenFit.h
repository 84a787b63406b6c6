#pragma once

class QWidget;

namespace fangkuai {

/// Shrinks and moves \a window until all of it, with its frame, is on the free part of its screen.
void fitToScreen(QWidget& window);

} // namespace fangkuai
