#pragma once

#include "ai/moves/Taps.h"
#include "game/core/Command.h"
#include "game/core/Finesse.h"

namespace fangkuai {

KeyUse keyOf(Stroke stroke);

/// Whether \a key is to stay down, since the piece can still go its way.
bool movesOn(const Game& game, KeyUse key);

/// The keys that bring about \a placement from where the piece is, or none if none do. With \a finesse, the fewest
/// from where it appeared.
std::vector<KeyUse> keysFor(const Game& game, const Placement& placement, bool finesse);

/// Keys that make \a placement with no time between them, for a \a game whose ARR is 0: the fewest, if those do it from
/// where the piece is. Empty if it is out of reach.
std::vector<KeyChange> instantKeysFor(const Game& game, const Placement& placement);

} // namespace fangkuai
