#pragma once

#include "game/core/Rules.h"

namespace fangkuai {

/// One key press of a placement.
enum class Stroke : std::uint8_t { TapLeft, TapRight, HoldLeft, HoldRight, Rotate, RotateBack };

/// The fewest presses that bring a fresh Modern piece over the columns of \a piece, in its shape, on an open board.
const std::vector<Stroke>& shortestStrokes(const Piece& piece);

/// What a press of \a action counts against those.
int finesseCost(Action action);

} // namespace fangkuai
