#pragma once

#include "game/core/Vocabulary.h"

#include <optional>
#include <vector>

namespace fangkuai {

/// Kicks are the offsets that a turn tries, in order, until the piece fits. The first is always (0, 0).
using Kicks = std::vector<Point>;

template <class T>
using ByPiece = std::array<T, allPieceTypes.size()>; // I O T S Z J L

/// Describes one piece in one of its four rotations.
struct Orientation {
    Cells offsets{};
    Point spawn{};
    /// The kicks for turning out of this rotation, indexed by the rotation that is turned to.
    std::array<Kicks, 4> kicks{};
    /// A turn tries no kick if its first blocked cell, in reading order, is this many columns right of the origin.
    std::optional<int> columnWithoutKicks{};
};

/// The part of a rule set that says what pieces look like, where they appear and how they turn.
struct Rotation {
    ByPiece<std::array<Orientation, 4>> pieces{};
    /// How many rows a piece moves down as it appears, if it has room to.
    int rowsDownOnEntry = 0;
    /// Whether a far kick makes a full spin of a T that stood upright too, and not only of one that lay flat.
    bool hasFarKicksFromUpright = true;

    /// Builds pieces that turn both ways with \a kicks. The cell \a origin of each picture appears at \a spawn.
    static Rotation ofPictures(const ByPiece<std::array<unsigned, 4>>& pictures, Point origin, Point spawn,
                               const Kicks& kicks);
};

struct RotationResult {
    Piece piece;
    /// The index of the kick that fitted.
    int kick = 0;
    /// The spin that the turn counts as if the piece locks there.
    Spin spin = Spin::None;
};

Cells sorted(Cells cells);
/// Decodes a 4 x 4 picture whose bottom left cell is the origin. Each hex digit is one row, from the top:
///
///      0x04E0:  0  . . . .
///               4  . # . .
///               E  # # # .
///               0  . . . .
Cells cellsOfPicture(unsigned picture);

int lowestRow(const Cells& cells);
int highestRow(const Cells& cells);

} // namespace fangkuai
