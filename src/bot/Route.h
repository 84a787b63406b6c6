#pragma once

#include "bot/Plan.h"
#include "bot/Position.h"

namespace fangkuai::bot {

/// One use of a key.
struct Move {
    Action action = Action::Drop;
    /// For Down: until the piece rests, and not just one row.
    bool allTheWay = false;
    /// Where it leaves the piece.
    Piece result{};
};

/// Ends with a drop, or where the rules have none, with the piece at rest.
using Route = std::vector<Move>;

/// The fewest moves that carry out \a plan if no time passes between them, within the lock move limit.
std::optional<Route> findRoute(const Position& position, const Plan& plan);

} // namespace fangkuai::bot
