#pragma once

#include "ai/moves/Plan.h"
#include "ai/moves/Position.h"
#include "game/core/Finesse.h"

namespace fangkuai {

struct RouteStep {
    KeyUse key{};
    /// Where the key leaves the piece.
    Piece result{};
};

/// The keys that bring a piece to its place. It ends with a hard drop or, if the rules have none, with the piece at
/// rest.
using Route = std::vector<RouteStep>;

std::vector<KeyUse> keysOf(const Route& route);

/// How Left and Right may be used. Finesse counts a key that is held to the wall as one press.
enum class Sides : std::uint8_t { Tapped, TappedOrHeld };

/// Returns the fewest keys that carry out \a plan within the lock move limit, if no time passes between them.
std::optional<Route> findRoute(const Position& position, const Plan& plan, Sides sides = Sides::Tapped);

} // namespace fangkuai
