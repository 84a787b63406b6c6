#pragma once

#include "game/core/Vocabulary.h"

#include <span>

namespace fangkuai {

/// Counts the ways to place \a queue on an empty Modern board, without hold, flips, gravity or a lock limit. Each piece
/// starts with its lowest cells in row 19, and each distinct set of resting cells counts once.
std::uint64_t perft(std::span<const PieceType> queue);

/// Returns how many pieces from the front of \a queue keep perft() within about \a mostLeaves. It takes milliseconds
/// for a queue of any length, and gives the same answer every time.
std::size_t countablePieces(std::span<const PieceType> queue, double mostLeaves);

} // namespace fangkuai
