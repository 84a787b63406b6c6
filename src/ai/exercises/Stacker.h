#pragma once

#include "ai/moves/Field.h"
#include "ai/moves/Plan.h"
#include "game/core/Random.h"

namespace fangkuai::exercises {

/// \a field, raised by so many \a rows that are full but for the \a hole.
Field overGarbage(const Field& field, int hole, int rows);

/// Plays pieces from bags as a tidy player would, to make the boards of puzzles. It does not use the computer's
/// judgement, since tuning that would change every puzzle.
class Stacker {
public:
    explicit Stacker(Random& random);

    /// As if the rows had been there from the start. Cells that are reserved or wanted stay where they are.
    void raiseGarbage(int hole, int rows);
    /// Keeps \a cell empty, though it may be covered.
    void reserve(Point cell);
    /// With all that is above it.
    void reserveFrom(Point cell);
    /// Prefers to fill \a cell.
    void want(Point cell);
    /// Shuns the columns around \a x.
    void leaveRoomAt(int x) { room_ = x; }

    /// Drops one of the next pieces where it lies low and snug and leaves no hole. Returns false if none can.
    bool stackOne();
    /// Its piece leaves the bag, if it is there.
    void play(const Placement& placement);
    /// Takes the first of next() without playing it.
    PieceType draw();

    /// What is left of the bag, and at least a few.
    [[nodiscard]] std::span<const PieceType> next() const { return bag_; }
    [[nodiscard]] const Field& field() const { return field_; }
    [[nodiscard]] int piecesPlayed() const { return static_cast<int>(placements_.size()); }
    [[nodiscard]] Solution lastPlayed(int pieces) const { return {placements_.end() - pieces, placements_.end()}; }
    /// In colour, as it was before the last \a pieces.
    [[nodiscard]] Board boardBefore(int pieces) const;

private:
    void take(PieceType type);
    void refill();
    /// None if the \a cells are not to be filled.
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
