#pragma once

#include "ai/moves/Field.h"

namespace fangkuai::bot {

/// Finds where taps can take a piece of Console, tucks and spins included, for a player who may shift and turn in one
/// press. It counts time in rows fallen, and is far quicker than placementsInReach(), which has the last word.
class TapReach {
public:
    /// A set of columns and rotations in one row. Each rotation has 16 bits, one for each column of the pivot.
    using Poses = std::uint64_t;

    /// The first presses come before the player has taken in the new preview.
    static constexpr int blindPresses = 3;

    struct Landing {
        Piece piece;
        /// The poses after the blind presses from which the piece can still get here.
        Poses approaches = 0;
    };

    TapReach(const Field& field, PieceType type, int rowsPerPress);

    /// Each set of cells appears once. There are none if the piece has no room to appear.
    [[nodiscard]] std::span<const Landing> landings() const { return landings_; }
    /// Returns where the piece comes to rest if it gets no press after the blind ones have put it in the \a pose, which
    /// is the number of a bit of Poses.
    [[nodiscard]] Piece dropFrom(int pose) const;

private:
    static constexpr int rows = 20;

    void findFits(const Field& field);
    void findLandings();
    [[nodiscard]] Poses approachesTo(Poses target, int row) const;
    [[nodiscard]] Poses withTwins(Poses poses) const;

    PieceType type_;
    int rowsPerPress_;
    /// The row in which the first press can follow from the preview. It is negative if the piece lands before that.
    int informedRow_;
    /// How many of the rotations differ.
    int rotations_ = 1;
    std::array<Poses, rows> fits_{};
    /// The poses in each row from which the piece falls freely until the next press.
    std::array<Poses, rows> clear_{};
    Poses afterBlindPresses_ = 0;
    std::vector<Landing> landings_;
};

} // namespace fangkuai::bot
