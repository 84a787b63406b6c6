#pragma once

#include "ai/bot/Weights.h"
#include "ai/moves/Field.h"
#include "ai/moves/FrameState.h"
#include "ai/moves/Position.h"

namespace fangkuai::bot {

/// A quick guess at where hands can bring a piece that is yet to come: over the surface, by taps, with no tuck.
/// It learns the speed from the rules' Motion. Only placementsInReach() decides what is played.
class SurfaceReach {
public:
    /// Valid until the next call.
    using Pieces = std::span<const Piece>;

    SurfaceReach(const Rules& rules, int level, KeySpeed keySpeed);

    /// At rest. None if the piece has no room to appear.
    Pieces placements(const Heights& heights, PieceType type);
    [[nodiscard]] FallSpeed fallSpeed() const;

private:
    static constexpr int mostPresses = 8;
    static constexpr std::size_t mostPlaces = std::size_t{4} * Field::width;

    /// The origin's row at rest; above any piece if it sticks out of a wall.
    [[nodiscard]] int restingRow(const Heights& heights, const Piece& piece) const;

    const Rules* rules_;
    /// By the time of each press.
    std::array<int, mostPresses> rowsFallen_{};
    bool turnsOnEntry_ = false;
    /// A piece that has landed lives until the next press.
    bool slides_ = false;
    /// How many rotations of each piece differ.
    ByPiece<int> rotations_{};
    std::array<Piece, mostPlaces> found_{};
};

} // namespace fangkuai::bot
