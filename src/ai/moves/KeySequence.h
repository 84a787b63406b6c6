#pragma once

#include "ai/moves/InstantPlay.h"
#include "game/core/Command.h"

namespace fangkuai {

/// Whether \a key is to stay down, since the piece can still go its way.
bool movesOn(const Game& game, KeyUse key);

/// Returns the keys that make \a placement from where the piece is, or an empty list if none do. With \a finesse,
/// returns the fewest keys from where the piece appeared.
std::vector<KeyUse> keysFor(const Game& game, const Placement& placement, bool finesse);

/// Returns key changes that make \a placement with no time between them, in a \a game whose ARR is 0. They are the
/// fewest keys if those work from where the piece is. The list is empty if the placement is out of reach.
std::vector<KeyChange> instantKeysFor(const Game& game, const Placement& placement);

} // namespace fangkuai
