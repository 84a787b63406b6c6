#pragma once

#include "ai/moves/Plan.h"
#include "ai/moves/Position.h"

namespace fangkuai {

/// One use of a key.
struct RouteKey {
    Action action = Action::Drop;
    /// For Down and the sides: until the piece goes no further, and not just one cell.
    bool allTheWay = false;
    /// Where it leaves the piece.
    Piece result{};
};

/// Ends with a drop, or where the rules have none, with the piece at rest.
using Route = std::vector<RouteKey>;

/// How Left and Right may be used. Finesse counts a key that is held to the wall as one press.
enum class Sides : std::uint8_t { Tapped, TappedOrHeld };

/// The fewest moves that carry out \a plan if no time passes between them, within the lock move limit.
std::optional<Route> findRoute(const Position& position, const Plan& plan, Sides sides = Sides::Tapped);

} // namespace fangkuai
