#pragma once

#include "window/board/PaintContext.h"

namespace fangkuai {

/// Paints one of the scene's figures directly on the background. The first figure is the large one.
void paintFigure(const PaintContext& context, const Scene& scene, qsizetype index);
/// Paints the latest section times, as many as there is room for.
void paintSections(const PaintContext& context, const Scene& scene);

} // namespace fangkuai
