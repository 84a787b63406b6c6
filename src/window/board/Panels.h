#pragma once

#include "window/board/Easel.h"

namespace fangkuai {

void paintTitle(const Easel& easel, const Scene& scene);
void paintHold(const Easel& easel, const Scene& scene);
void paintNext(const Easel& easel, const Scene& scene);
void paintStreaks(const Easel& easel, const Scene& scene);

} // namespace fangkuai
