#pragma once

namespace fangkuai {

class BoardWidget;
struct Scene;

/// From now on a screen reader finds each of a board's readouts as a child of it. Nothing is made until one asks.
void installBoardAccessibility();

/// Tells a screen reader which readouts are no longer as in \a before.
void announceChangedReadouts(BoardWidget& board, const Scene& before);

} // namespace fangkuai
