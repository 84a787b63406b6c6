#pragma once

#include "ai/moves/Lanes.h"
#include "game/core/Rules.h"

namespace fangkuai {

/// Whether half turns count among the moves. Even if they are allowed here, the rules must have them too.
enum class Flips : std::uint8_t { Barred, Allowed };

/// A piece's rotations and kicks, in the form that FloodFill needs. A piece is located by the bottom left corner of the
/// box around all its rotations, so a turn without a kick leaves it where it is.
struct PieceShapes {
    /// FloodFill keeps each set of places in a table, moved up and down by up to this many rows. No kick goes further,
    /// and neither do two kicks of one turn end further apart.
    static constexpr int reach = 3;
    static constexpr int mostKicks = 6;

    /// Returns where in that table to read the set of a \a rotation, as if it were moved \a by an offset.
    static constexpr int indexOf(int rotation, Point by)
    {
        return (rotation * (2 * reach + 1) + reach + by.y + 1) * laneCount - by.x;
    }

    struct Kick {
        /// Reading the reached places here gives the places to which the kick takes them.
        int arrivals = 0;
        /// Reading the places that fit here gives those of the arrivals for which an earlier kick fits.
        std::array<int, mostKicks - 1> forestalled{};
    };
    struct Turn {
        std::array<Kick, mostKicks> kicks{};
        int kickCount = 0;
        bool hasFarKick = false;
    };
    struct Shape {
        /// The offsets from the corner of the box.
        Cells cells{};
        /// The first rotation with the same outline, and the way that its box must move to cover the same cells.
        int twin = 0;
        Point toTwin{};
        std::vector<Turn> incomingTurns{};
    };

    PieceShapes() = default;
    PieceShapes(PieceType type, const Rules& rules, Flips flips);

    std::array<Shape, 4> rotations{};
    /// The offset from the piece's origin to the corner of its box.
    Point corner{};
    /// How far the box can stick into the floor.
    int depth = 0;
    bool turnsBothWays = false;
};

} // namespace fangkuai
