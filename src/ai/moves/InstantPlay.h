#pragma once

#include "ai/moves/Route.h"

namespace fangkuai {

/// Returns the route for \a placement in \a game, with a hold if it is of another piece, or nothing if there is none.
std::optional<Route> routeTo(const Game& game, const Placement& placement);

/// Turns \a route into taps of keys, with one tap for each row of a soft drop.
std::vector<Action> tapsOf(const Game& game, const Route& route);

/// Taps the keys for \a placement in \a game. Returns the taps, or nothing if it is out of reach.
std::optional<std::vector<Action>> playByTaps(Game& game, const Placement& placement);

} // namespace fangkuai
