#pragma once

#include "ai/bot/PilotAction.h"
#include "ai/moves/FrameRoute.h"

namespace fangkuai::bot {

/// The Pilot of games that count frames. It looks at every frame, and finds a new route if a late key has spoilt one.
class FramePilot {
public:
    FramePilot(const Game& game, const Plan& plan, Duration beganAt);

    PilotAction next(const Game& game, const Pace& pace);

private:
    /// Once a frame: makes the route true to the game, or drops it.
    void look(const Game& game, const Pace& pace);
    /// Drops the key holds that frames have seen, and puts off the rest if one is overdue. Returns whether either
    /// happened.
    bool catchUp(const FrameState& frameState);
    /// The frame in which \a route locks the piece; none if that is off the target.
    [[nodiscard]] std::optional<FrameNumber> lockFrame(const Position& position, const FrameRoute& route) const;
    void trySoftDrop(const Position& position, FrameNumber lockDue);
    void trySoftDropBeforeTuck(const Position& position);

    Plan plan_;
    Cells target_;
    int piecesBefore_;
    Duration beganAt_;
    std::optional<FrameNumber> lookedAt_;
    /// The frame that first saw the last key that was pressed.
    std::optional<FrameNumber> lastPress_;
    /// What is left of it.
    std::optional<FrameRoute> route_;
    FrameNumber locksAt_ = 0;
    /// What the next frame should see.
    KeySet keys_;
    /// It is tried once for each place, as it takes a search.
    std::optional<Piece> tuckTriedFrom_;
};

} // namespace fangkuai::bot
