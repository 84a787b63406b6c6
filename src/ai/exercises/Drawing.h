#pragma once

#include "ai/exercises/Task.h"
#include "ai/moves/Field.h"

namespace fangkuai::exercises {

/// Returns \a drawing with left and right swapped. Its cells keep their colours.
Board flipped(const Board& drawing);

/// Returns the cells of \a drawing in the colour of \a type, divided into pieces of that type, or nothing if they are
/// no whole pieces. A piece may lie on both sides of rows that are \a full, since those can be cleared before it is
/// placed.
std::optional<std::vector<Cells>> piecesDrawnIn(const Board& drawing, PieceType type, Column full);

/// Returns \a shape with a T-spin asked of each T that is drawn in its slot: with all else built on \a field, it can
/// spin in and clear rows.
tasks::Build withSpinsAsDrawn(tasks::Build shape, const Field& field);

} // namespace fangkuai::exercises
