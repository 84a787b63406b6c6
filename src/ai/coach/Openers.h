#pragma once

#include "ai/moves/Plan.h"
#include "ai/coach/Problem.h"

namespace fangkuai::coach {

/// Whether the board is part of an opener that Learn teaches, or of its mirror, \a plan adds a piece of it, and the
/// pieces in sight can go on with it.
bool followsOpener(const Problem& problem, const Plan& plan);

} // namespace fangkuai::coach
