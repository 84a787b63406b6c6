#pragma once

#include "window/board/PaintContext.h"

namespace fangkuai {

void paintTitle(const PaintContext& context, const Scene& scene);
void paintHold(const PaintContext& context, const Scene& scene);
void paintNext(const PaintContext& context, const Scene& scene);
void paintStreaks(const PaintContext& context, const Scene& scene);

} // namespace fangkuai
