#pragma once

#include "window/board/PaintContext.h"

namespace fangkuai {

/// Paints the list of keys, on a card that is no larger than they need.
void paintLegend(const PaintContext& context, const Scene& scene);

} // namespace fangkuai
