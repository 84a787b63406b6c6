#pragma once

#include "window/board/PaintContext.h"

// These functions paint the panels on both sides of the field, each in the place that the layout gives it.
namespace fangkuai {

void paintTitle(const PaintContext& context, const Scene& scene);
void paintHold(const PaintContext& context, const Scene& scene);
void paintNext(const PaintContext& context, const Scene& scene);
void paintStreaks(const PaintContext& context, const Scene& scene);
/// Paints the list of keys, on a card that is no larger than they need.
void paintLegend(const PaintContext& context, const Scene& scene);
/// Paints one of the scene's figures directly on the background. The first figure is the large one.
void paintFigure(const PaintContext& context, const Scene& scene, qsizetype index);
/// Paints the latest section times, as many as there is room for.
void paintSections(const PaintContext& context, const Scene& scene);

} // namespace fangkuai
