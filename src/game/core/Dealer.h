#pragma once

#include "game/core/Random.h"
#include "game/core/Rules.h"

namespace fangkuai {

/// The queue of pieces: first those that were asked for, then the seed's.
class Dealer {
public:
    /// With no \a seed, it ends after \a first.
    Dealer(Dealing dealing, std::optional<std::uint64_t> seed, std::span<const Dealt> first = {});

    Dealt take();
    /// Only what the rules let a player see.
    [[nodiscard]] std::span<const Dealt> previews() const;
    /// The previews, and the pieces beyond them that were asked for.
    [[nodiscard]] std::span<const Dealt> known() const;
    /// It is the next to be taken.
    void putBack(Dealt dealt);
    /// Fresh bags follow \a pieces.
    void replaceQueue(std::span<const Dealt> pieces);
    [[nodiscard]] std::span<const Dealt> queue() const { return std::span(queue_).subspan(taken_); }

private:
    void refill();
    void append(Dealt dealt);
    PieceType anyPiece();
    PieceType seldomTheSame();
    PieceType noneOfTheLastFour();

    Dealing dealing_;
    bool ends_;
    Random random_;
    std::vector<Dealt> queue_;
    /// Erased only at a refill, so that dealing from a long queue does not move all of it each time.
    int taken_ = 0;
    /// How many at the head of the queue did not come from the seed.
    int askedFor_ = 0;
    /// The end of the queue, the latest first.
    std::array<PieceType, 4> lastFour_{PieceType::Z, PieceType::Z, PieceType::Z, PieceType::Z};
    bool hasDealt_ = false;
};

} // namespace fangkuai
