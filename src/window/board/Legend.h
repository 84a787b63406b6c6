#pragma once

#include "window/board/PaintContext.h"

namespace fangkuai {

/// The keys, on a slip of paper no larger than they need.
void paintLegend(const PaintContext& context, const Scene& scene);

} // namespace fangkuai
