#pragma once

namespace fangkuai {

class BoardWidget;
struct Scene;

/// Lets screen readers find a board's readouts as its children. Nothing is created until a reader asks.
void installBoardAccessibility();

/// Tells screen readers which readouts have changed since the scene \a before.
void announceChangedReadouts(BoardWidget& board, const Scene& before);

} // namespace fangkuai
