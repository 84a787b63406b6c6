#pragma once

#include "ai/moves/Turn.h"
#include "game/core/Catalog.h"

namespace fangkuai::coach {

/// One turn cut out of its game. It is plain enough to store, and enough to judge any move by.
struct Problem {
    /// The piece in play and six more.
    static constexpr std::size_t longestQueue = 7;

    GameKind kind = GameKind::Marathon;
    int level = 1;
    Board board{};
    /// The piece in play, then those that came after it.
    std::vector<Dealt> queue{};
    /// How many of those showed, at least 1. A move is judged on these alone.
    int seen = 1;
    std::optional<PieceType> heldPiece{};
    Chain chain{};
    int waitingGarbage = 0;

    [[nodiscard]] const Rules& rules() const { return *infoOf(kind).rules; }
    /// Whether it could come of a game. All else here asks that.
    [[nodiscard]] bool isValid() const;
    /// Returns the turn with its whole queue, including the pieces that the player could not see.
    [[nodiscard]] Turn turn() const;
    /// Returns what the player saw at the start of the turn.
    [[nodiscard]] Position position() const;
    /// Left for right. None where the rules or good play favour one side.
    [[nodiscard]] std::optional<Problem> mirrored() const;

    friend bool operator==(const Problem&, const Problem&) = default;
};

} // namespace fangkuai::coach
