#pragma once

#include "window/board/Easel.h"

namespace fangkuai {

/// The keys, on a slip of paper no larger than they need.
void paintLegend(const Easel& easel, const Scene& scene);

} // namespace fangkuai
