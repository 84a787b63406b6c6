#pragma once

#include "ai/bot/Weights.h"
#include "ai/moves/Field.h"
#include "ai/moves/FrameState.h"
#include "ai/moves/Position.h"

namespace fangkuai::bot {

/// Guesses quickly where a piece that is yet to come can be brought: over the surface, by taps, with no tuck. It learns
/// the speed from the rules' Motion. What is really played is decided by placementsInReach() alone.
class SurfaceReach {
public:
    /// Such a list is valid until the next call of placements().
    using Pieces = std::span<const Piece>;

    SurfaceReach(const Rules& rules, int level, KeySpeed keySpeed);

    /// Returns where the piece can come to rest. The list is empty if it has no room to appear.
    Pieces placements(const Heights& heights, PieceType type);

private:
    static constexpr int mostPresses = 8;
    static constexpr std::size_t mostPlaces = std::size_t{4} * Field::width;

    /// Returns the row of the piece's origin at rest, or a row above any piece if it sticks into a wall.
    [[nodiscard]] int restingRow(const Heights& heights, const Piece& piece) const;

    const Rules* rules_;
    /// How far a piece has fallen by the time of each press.
    std::array<int, mostPresses> rowsFallen_{};
    bool turnsOnEntry_ = false;
    /// Whether a piece that has landed stays unlocked until the next press.
    bool slides_ = false;
    /// How many rotations of each piece differ.
    ByPiece<int> rotations_{};
    std::array<Piece, mostPlaces> found_{};
};

} // namespace fangkuai::bot
