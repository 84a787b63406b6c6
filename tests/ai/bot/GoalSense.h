#pragma once

#include "ai/moves/Plan.h"
#include "game/core/Match.h"

namespace fangkuai::test {

/// Returns how much a person who has been told the goal of \a match likes \a plan for its sake, in the units of the
/// bot's evaluation. They cover a picture's dots and do not bury them, keep the right column free for a large clear,
/// prefer rows with lanterns, and take any clear when the pieces are counted or a stage makes each line an attack.
/// Otherwise they play as they always do.
int likingFor(const Plan& plan, const Match& match, Seat seat);

} // namespace fangkuai::test
