#pragma once

#include "ai/moves/PlacementGenerator.h"

// What a piece can do on a field, by Modern's rules.
namespace fangkuai {

Board greyBoardOf(const Field& field);

/// Each allows all that those before it do.
enum class MoveSet : std::uint8_t {
    DropsAndSpins, ///< Plain drops, and T-spins.
    QuarterTurns,  ///< With shifts and steps down.
};

/// Those that do not lose the game.
std::vector<Placement> placementsOf(const Field& field, PieceType type, MoveSet moveSet);

/// Whether a hard drop from above the stack makes it.
bool isPlainDrop(const Field& field, const Placement& placement);

/// Whether keys can make it before the piece has moved so often that it locks.
bool hasRoute(const Field& field, const Placement& placement);

} // namespace fangkuai
