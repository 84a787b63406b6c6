#pragma once

#include "data/import/TtrOptions.h"
#include "game/core/Rules.h"

namespace fangkuai::ttr {

/// The piece in play, with its lock delay. Its shapes and kicks are League's, but its height is a fraction that counts
/// downward from the top of the board, and it lies in the row of that number rounded up.
class FallingPiece {
public:
    /// The rows above the twenty that are in view.
    static constexpr int hiddenRows = 20;

    /// The \a options and the \a board must outlive the piece.
    FallingPiece(const Options& options, const Board& board, PieceType type)
        : options_(&options), board_(&board), type_(type)
    {
    }

    [[nodiscard]] PieceType type() const { return type_; }
    [[nodiscard]] int x() const { return x_; }
    [[nodiscard]] double y() const { return y_; }
    [[nodiscard]] int rotation() const { return rotation_; }
    /// Returns the piece as our rules locate it.
    [[nodiscard]] Piece placed() const { return placedAt(x_, y_, rotation_); }
    [[nodiscard]] bool fits() const { return fitsAt(x_, y_, rotation_); }
    /// Returns the spin that the piece would lock with.
    [[nodiscard]] Spin spin() const;

    // Each of these returns false, and changes nothing, if the piece has no room for it.
    bool shift(int columns);
    bool turn(int quarters);
    /// \a rows is at most 1.
    bool sink(double rows);
    /// Moves the piece up by the fewest whole rows, up to \a mostRows, with which it fits.
    bool rise(int mostRows);

    /// Returns how far to fall in a slice of \a frames, given the \a rows that the keys and gravity ask for. A piece
    /// that has been moved too often is forced down.
    double forcedFall(double rows, double frames);
    /// Counts \a frames of rest, and returns whether the piece now locks.
    bool rest(double frames);

private:
    [[nodiscard]] Piece placedAt(int x, double y, int rotation) const;
    [[nodiscard]] bool fitsAt(int x, double y, int rotation) const;
    [[nodiscard]] Spin spinInPlace() const;
    void countMove();

    const Options* options_;
    const Board* board_;
    PieceType type_;
    int x_ = Board::width / 2 - 1;
    double y_ = hiddenRows - 2.04;
    int rotation_ = 0;

    double lowest_ = hiddenRows - 2;
    double framesAtRest_ = 0;
    /// These two count since the piece last reached a new lowest row.
    int moves_ = 0;
    int recentTurns_ = 0;
    int turns_ = 0;
    bool isForcedDown_ = false;

    /// This is set while a turn was the last thing that moved the piece.
    std::optional<Spin> spinOfTurn_;
    bool tookFarKick_ = false;
};

} // namespace fangkuai::ttr
