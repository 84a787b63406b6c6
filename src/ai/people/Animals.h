#pragma once

#include "ai/people/Character.h"
#include "game/core/Zodiac.h"

namespace fangkuai::people {

/// Returns how \a animal plays in a usual round.
Character characterOf(Animal animal);

/// Returns how it plays in one \a round of a match. The two seats have their good and bad rounds apart.
Character characterOf(Animal animal, std::uint64_t matchSeed, int round, Seat seat);

} // namespace fangkuai::people
