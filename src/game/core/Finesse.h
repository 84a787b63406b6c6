#pragma once

#include "game/core/Rules.h"

namespace fangkuai {

/// A stroke is one key press on the way to a placement. Finesse is the skill of needing no more of them than necessary.
enum class Stroke : std::uint8_t { TapLeft, TapRight, HoldLeft, HoldRight, Rotate, RotateBack };

/// Returns the fewest presses that take a new Modern piece to the columns and shape of \a piece on an empty board.
const std::vector<Stroke>& shortestStrokes(const Piece& piece);

/// Returns how many strokes a press of \a action counts as.
int finesseCost(Action action);

} // namespace fangkuai
