#pragma once

#include "ai/moves/PlacementGenerator.h"
#include "ai/moves/Route.h"

// What a piece can do on a field, by Modern's rules.
namespace fangkuai {

Board greyBoardOf(const Field& field);

/// Which placements to consider. Each set includes the one before it.
enum class MoveSet : std::uint8_t {
    DropsAndSpins, ///< Plain drops, and T-spins.
    QuarterTurns,  ///< All that quarter turns, shifts and steps down can reach.
};

/// Returns the placements of a new piece of this \a type, except those that lose the game.
std::vector<Placement> placementsOf(const Field& field, PieceType type, MoveSet moveSet);

/// Whether a hard drop from above the stack makes \a placement.
bool isPlainDrop(const Field& field, const Placement& placement, const Rules& rules = modernRules());

/// Returns the fewest keys that bring a new piece to \a placement within the lock move limit.
std::optional<Route> routeOn(const Field& field, const Placement& placement, RuleSet ruleSet = rulesets::modern);

/// Whether keys can bring a new piece to \a placement within the lock move limit.
bool hasRoute(const Field& field, const Placement& placement, RuleSet ruleSet = rulesets::modern);

} // namespace fangkuai
