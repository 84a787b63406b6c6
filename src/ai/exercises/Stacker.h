#pragma once

#include "ai/moves/Field.h"
#include "ai/moves/Plan.h"
#include "game/core/Random.h"

namespace fangkuai::exercises {

/// Returns \a field raised on that many \a rows, which are full except in the column of the \a hole.
Field overGarbage(const Field& field, int hole, int rows);

/// Plays pieces from bags as a tidy player would, to make the boards of puzzles. It does not use the computer's
/// evaluation, since tuning that would change every puzzle.
class Stacker {
public:
    explicit Stacker(Random& random);

    /// Adds garbage as if it had been there from the start. Cells that are reserved or wanted stay where they are.
    void raiseGarbage(int hole, int rows);
    /// Keeps \a cell empty, though it may be covered.
    void reserve(Point cell);
    /// Reserves \a cell and all cells above it.
    void reserveFrom(Point cell);
    /// Prefers to fill \a cell.
    void want(Point cell);
    /// Avoids the columns around \a x.
    void leaveRoomAt(int x) { room_ = x; }

    /// Drops one of the next pieces where it lies low and snug and leaves no hole. Returns false if none can.
    bool stackOne();
    /// Plays \a placement, and takes its piece from the bag if it is there.
    void play(const Placement& placement);
    /// Takes the first of next() without playing it.
    PieceType draw();

    /// Returns what is left of the bag, which is refilled so that there are always a few pieces.
    [[nodiscard]] std::span<const PieceType> next() const { return bag_; }
    [[nodiscard]] const Field& field() const { return field_; }
    [[nodiscard]] int piecesPlayed() const { return static_cast<int>(placements_.size()); }
    [[nodiscard]] Solution lastPlayed(int pieces) const { return {placements_.end() - pieces, placements_.end()}; }
    /// Returns the board, in colour, as it was before the last \a pieces.
    [[nodiscard]] Board boardBefore(int pieces) const;

private:
    void take(PieceType type);
    void refill();
    /// Rates a piece on \a cells. Returns nothing if it would fill a reserved cell or make a hole.
    [[nodiscard]] std::optional<int> meritOf(const Cells& cells) const;

    Random& random_;
    Board garbage_;
    Field field_;
    Field reserved_;
    Field wanted_;
    std::optional<int> room_;
    std::vector<PieceType> bag_;
    Solution placements_;
};

} // namespace fangkuai::exercises
