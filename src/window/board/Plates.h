#pragma once

#include "window/board/PaintContext.h"

// A scene's caption and its banner each stand on a plate. That is in the field while it hides no tile there, and
// otherwise beside it.
namespace fangkuai {

/// Returns the areas in which the plates of \a scene lie.
QRegion plateAreas(const Scene& scene, const BoardLayout& layout);
void paintPlates(const PaintContext& context, const Scene& scene);

} // namespace fangkuai
