#pragma once

#include "window/board/PaintContext.h"

namespace fangkuai {

/// One of the scene's figures, on the bare ground. The first is the large one.
void paintFigure(const PaintContext& context, const Scene& scene, qsizetype index);
/// The latest, as many as there is room for.
void paintSections(const PaintContext& context, const Scene& scene);

} // namespace fangkuai
