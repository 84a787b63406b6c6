#pragma once

#include "ai/moves/Plan.h"

#include <QPointF>
#include <functional>
#include <span>

namespace fangkuai {

class Game;
class GameEngine;
struct Handling;

/// Returns where the piece of \a game goes for a player who points at \a place, which is in cells from the bottom left
/// corner. It is one of the placements that keys can make, or nothing if there is none.
///
/// A placement that covers the place comes first, and among those the one on the \a outlined cells. The piece keeps its
/// present turn, unless the place lies down in the stack and only another turn gets that deep.
std::optional<Placement> placementAt(const Game& game, QPointF place, std::span<const Point> outlined = {});

/// Makes \a placement on the viewpoint's board with one \a tap after another, all at once, and leaves the player's
/// \a handling in force. It does nothing if the placement is out of reach.
void tapOut(GameEngine& engine, const Placement& placement, const Handling& handling,
            const std::function<void(Action)>& tap);

} // namespace fangkuai
