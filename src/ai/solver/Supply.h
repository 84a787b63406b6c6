#pragma once

#include "game/core/Game.h"

namespace fangkuai::solver {

/// The pieces that are left to play. Once the queue has ended, the held piece comes last.
struct Supply {
    /// The piece in play comes first.
    std::vector<PieceType> queue{};
    std::optional<PieceType> held{};
    /// In the present turn. In all later ones the hold is free.
    bool canHold = true;

    /// The piece in play and all that is settled after it.
    static Supply of(const Game& game);

    [[nodiscard]] int size() const { return static_cast<int>(queue.size()) + (held ? 1 : 0); }
    [[nodiscard]] bool needsHold(PieceType type) const { return queue.empty() || queue.front() != type; }
    /// What is left once a piece of this \a type has been played, through the hold if it is not the first. None if it
    /// cannot be played now.
    [[nodiscard]] std::optional<Supply> after(PieceType type) const;

    friend bool operator==(const Supply&, const Supply&) = default;
};

} // namespace fangkuai::solver
