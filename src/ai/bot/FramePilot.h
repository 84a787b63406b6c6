#pragma once

#include "ai/bot/PilotAction.h"
#include "ai/moves/FrameRoute.h"

namespace fangkuai::bot {

/// The pilot for games that count frames. It looks at every frame, and finds a new route if a late key has spoilt one.
class FramePilot {
public:
    FramePilot(const Game& game, const Plan& plan, Duration beganAt);

    PilotAction next(const Game& game, const Pace& pace);
    /// Gives the answer to a Reconsider. The plan takes over once the reaction time has passed.
    void adjust(const Plan& plan) { adjusted_ = plan; }

private:
    /// Returns the position that the route leads to by the end of the reaction time, unless the piece locks before.
    [[nodiscard]] std::optional<Position> positionAfterReaction(const Game& game, const Pace& pace) const;
    [[nodiscard]] Position positionIn(const Game& game, const Pace& pace) const;
    /// Brings the route up to date with the game, or drops it. This is called once in each frame.
    void look(const Game& game, const Pace& pace);
    /// Removes the key hold that the game has seen, and puts off the rest if one is overdue. Returns whether either
    /// happened.
    bool catchUp(const FrameState& frameState);
    /// Returns the frame in which \a route locks the piece, or nothing if it misses the target.
    [[nodiscard]] std::optional<FrameNumber> lockFrame(const Position& position, const FrameRoute& route) const;
    void trySoftDrop(const Position& position, FrameNumber lockDue);
    void trySoftDropBeforeTuck(const Position& position);

    Plan plan_;
    /// For a plan that was made before the preview showed, this is the last frame before it can be changed.
    std::optional<FrameNumber> blindUntil_;
    bool hasAsked_ = false;
    std::optional<Plan> adjusted_;
    Cells target_;
    int piecesBefore_;
    Duration beganAt_;
    std::optional<FrameNumber> lookedAt_;
    /// The frame in which the game first saw the latest key press.
    std::optional<FrameNumber> lastPress_;
    /// The part of the route that is still to be played.
    std::optional<FrameRoute> route_;
    FrameNumber locksAt_ = 0;
    /// The keys that should be held in the next frame.
    KeySet keys_;
    /// Where the piece was when a soft drop before a tuck was last tried. Each try takes a search.
    std::optional<Piece> tuckTriedFrom_;
};

} // namespace fangkuai::bot
