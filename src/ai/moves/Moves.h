#pragma once

#include "ai/moves/PlacementGenerator.h"

// What a piece can do on a field, by Modern's rules.
namespace fangkuai::learn {

Board greyBoardOf(const bot::Field& field);

/// Each allows all that those before it do.
enum class Reach : std::uint8_t {
    DropsAndSpins, ///< Plain drops, and T-spins.
    QuarterTurns,  ///< With shifts and steps down.
};

/// Those that do not lose the game.
std::vector<bot::Placement> placementsOf(const bot::Field& field, PieceType type, Reach reach);

/// Whether a hard drop from above the stack makes it.
bool isPlainDrop(const bot::Field& field, const bot::Placement& placement);

/// Whether keys can make it before the piece has moved so often that it locks.
bool hasRoute(const bot::Field& field, const bot::Placement& placement);

} // namespace fangkuai::learn
