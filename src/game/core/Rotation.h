#pragma once

#include "game/core/Vocabulary.h"

#include <optional>
#include <vector>

namespace fangkuai {

/// Offsets to try in order when turning; the first is always (0, 0).
using Kicks = std::vector<Point>;

template <class T>
using ByPiece = std::array<T, allPieceTypes.size()>; // I O T S Z J L

struct Orientation {
    Cells offsets{};
    Point spawn{};
    /// By the rotation turned to.
    std::array<Kicks, 4> kicks{};
    /// A turn from here takes no kick if its first blocked cell, in reading order, is this far right of the origin.
    std::optional<int> columnWithoutKicks{};
};

/// The part of a rule set that says what pieces look like, where they appear and how they turn.
struct Rotation {
    ByPiece<std::array<Orientation, 4>> pieces{};
    /// How far a piece comes down as it appears, if it can.
    int rowsDownOnEntry = 0;

    /// Pieces that turn either way with \a kicks. \a origin is a cell of each picture, and appears at \a spawn.
    static Rotation ofPictures(const ByPiece<std::array<unsigned, 4>>& pictures, Point origin, Point spawn,
                               const Kicks& kicks);
};

/// A turn that fits.
struct RotationResult {
    Piece piece;
    /// Which kick fitted, from 0.
    int kick = 0;
    /// What it counts as, if the piece locks there.
    Spin spin = Spin::None;
};

Cells sorted(Cells cells);
/// Bit 15 is the top left cell of a 4 x 4 box, whose bottom left is the origin.
Cells cellsOfPicture(unsigned picture);

int lowestRow(const Cells& cells);
int highestRow(const Cells& cells);

} // namespace fangkuai
