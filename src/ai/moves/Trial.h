#pragma once

#include "ai/moves/Position.h"

namespace fangkuai::bot {

/// One piece flown through a copy of the rules' own Motion, to see what keys would do.
class Trial {
public:
    /// \a position must have a flight, and outlive this.
    explicit Trial(const Position& position) : position_(&position), flight_(*position.flight), piece_(position.piece)
    {
    }

    /// The next frame, with \a keys held.
    void step(KeySet keys);

    [[nodiscard]] const Flight& flight() const { return flight_; }
    [[nodiscard]] const Piece& piece() const { return piece_; }
    /// The piece has locked, or had no room to appear.
    [[nodiscard]] bool isOver() const { return isOver_; }
    [[nodiscard]] bool hasLockedOn(const Cells& cells) const
    {
        return isOver_ && position_->rules->cells(piece_) == cells;
    }
    [[nodiscard]] Position position() const;

private:
    const Position* position_;
    Flight flight_;
    Piece piece_;
    bool isOver_ = false;
};

} // namespace fangkuai::bot
