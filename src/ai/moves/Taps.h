#pragma once

#include "ai/moves/Route.h"

namespace fangkuai {

/// The keys that make \a placement in \a game, if any do.
std::optional<Route> routeTo(const Game& game, const Placement& placement);

/// A route as taps of keys, with one for each row of a soft drop.
std::vector<Action> tapsOf(const Game& game, const Route& route);

/// Taps the keys for \a placement. Returns the taps, or none if it is out of reach.
std::optional<std::vector<Action>> playByTaps(Game& game, const Placement& placement);

} // namespace fangkuai
