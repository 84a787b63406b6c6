#pragma once

#include "game/core/Vocabulary.h"

#include <optional>

namespace fangkuai {

/// The piece that a turn places, and what taking it does to the queue and the hold.
struct TakenPiece {
    /// This is empty if the queue has run out.
    std::optional<Dealt> piece;
    std::optional<PieceType> heldAfter;
    /// How many pieces leave the front of the queue.
    int fromQueue;
};

/// Applies the rule of the hold, for all code that looks ahead. \a queue is a range of Dealt or of PieceType that
/// begins with the piece in play. Once it has run out, the held piece can still be played.
template <class Queue>
constexpr TakenPiece takePiece(const Queue& queue, std::optional<PieceType> held, bool useHold)
{
    const int size = static_cast<int>(queue.size());
    if (size == 0)
        return useHold && held ? TakenPiece{Dealt{*held}, std::nullopt, 0} : TakenPiece{std::nullopt, held, 0};
    const Dealt first{queue[0]};
    if (!useHold)
        return {first, held, 1};
    if (held)
        return {Dealt{*held}, first.type, 1};
    return size > 1 ? TakenPiece{Dealt{queue[1]}, first.type, 2} : TakenPiece{std::nullopt, first.type, 1};
}

} // namespace fangkuai
