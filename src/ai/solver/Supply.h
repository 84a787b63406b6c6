#pragma once

#include "game/core/Game.h"

namespace fangkuai::solver {

/// The pieces that are left to play. Once the queue has ended, the held piece comes last.
struct Supply {
    /// The piece in play comes first.
    std::vector<PieceType> queue{};
    std::optional<PieceType> held{};
    /// Whether the hold may be used in the current turn. In all later turns it may.
    bool canHold = true;

    /// Returns the piece in play, the held piece and all pieces that are already settled.
    static Supply of(const Game& game);

    [[nodiscard]] int size() const { return static_cast<int>(queue.size()) + (held ? 1 : 0); }
    [[nodiscard]] bool needsHold(PieceType type) const { return queue.empty() || queue.front() != type; }
    /// Returns what is left once a piece of this \a type has been played, through the hold if it is not the first.
    /// Returns nothing if it cannot be played now.
    [[nodiscard]] std::optional<Supply> after(PieceType type) const;

    friend bool operator==(const Supply&, const Supply&) = default;
};

} // namespace fangkuai::solver
