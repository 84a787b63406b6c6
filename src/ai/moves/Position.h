#pragma once

#include "ai/moves/FrameState.h"
#include "game/core/Game.h"

namespace fangkuai {

/// How much of the board a piece falls through before it can reach a wall: little, about half, or most.
enum class FallSpeed : std::uint8_t { Slow, Medium, Fast };

/// What a person at the board can see, and nothing more: no seed, no piece beyond the previews, no coming hole.
struct Position {
    RuleSet rules = rulesets::modern;
    Board board{};
    /// Where the piece is now, or where it will appear.
    Piece piece{};
    LockDelay::Count lockCount{};
    std::optional<PieceType> heldPiece{};
    bool canHold = false;
    std::vector<Dealt> previews{};
    Chain chain{};
    int waitingGarbage = 0;
    /// How far gravity takes a piece before a player has decided what to do with it.
    int reactionRows = 0;
    /// This is set in a game that counts frames.
    std::optional<FrameState> frameState{};

    /// Returns nothing while no piece is in play. In a game that counts frames, the delay before a piece is part of its
    /// turn, so there is a position until the game is over.
    static std::optional<Position> of(const Game& game, KeySpeed keySpeed = {});
    [[nodiscard]] static bool existsIn(const Game& game);

    /// Returns the piece that a hold would bring in, if a hold is possible and the piece is known.
    [[nodiscard]] std::optional<PieceType> pieceAfterHold() const;
    /// This is meaningful only in continuous time.
    [[nodiscard]] FallSpeed fallSpeed() const;
};

} // namespace fangkuai
