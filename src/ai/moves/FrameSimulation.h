#pragma once

#include "ai/moves/Position.h"

namespace fangkuai {

/// Moves one piece with a copy of the rules' own Motion, to see what keys would do.
class FrameSimulation {
public:
    /// \a position must have a frame state, and must outlive the simulation.
    explicit FrameSimulation(const Position& position)
        : position_(&position), frameState_(*position.frameState), piece_(position.piece)
    {
    }

    /// Runs the next frame with \a keys held.
    void step(KeySet keys);

    [[nodiscard]] const FrameState& frameState() const { return frameState_; }
    [[nodiscard]] const Piece& piece() const { return piece_; }
    /// Whether the piece has locked, or had no room to appear.
    [[nodiscard]] bool isOver() const { return isOver_; }
    [[nodiscard]] bool hasLockedOn(const Cells& cells) const
    {
        return isOver_ && position_->rules->cells(piece_) == cells;
    }
    [[nodiscard]] Position position() const;

private:
    const Position* position_;
    FrameState frameState_;
    Piece piece_;
    bool isOver_ = false;
};

} // namespace fangkuai
