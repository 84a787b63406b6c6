#pragma once

#include "game/core/Random.h"
#include "game/core/Rules.h"

namespace fangkuai {

/// Deals the pieces: first any preset ones, and then those that the seed generates.
class Dealer {
public:
    /// Without a \a seed, the queue ends after the pieces in \a first.
    Dealer(Dealing dealing, std::optional<std::uint64_t> seed, std::span<const Dealt> first = {});

    Dealt take();
    /// Returns only the pieces that the rules let a player see.
    [[nodiscard]] std::span<const Dealt> previews() const;
    /// Returns the previews, and any preset pieces beyond them.
    [[nodiscard]] std::span<const Dealt> known() const;
    /// Makes \a dealt the next piece to be taken.
    void putBack(Dealt dealt);
    /// Presets \a pieces as the queue. Fresh bags follow them.
    void replaceQueue(std::span<const Dealt> pieces);
    [[nodiscard]] std::span<const Dealt> queue() const { return std::span(queue_).subspan(taken_); }

    static constexpr int seldomTwiceLotCount = 64;
    /// Returns how many of the lots bring each piece after \a last, by Dealing::Method::SeldomTwice.
    static const ByPiece<int>& seldomTwiceLots(PieceType last);

private:
    void refill();
    void append(Dealt dealt);
    PieceType anyPiece();
    PieceType noneOfTheLastFour();

    Dealing dealing_;
    bool ends_;
    Random random_;
    std::vector<Dealt> queue_;
    /// How many of queue_ have been dealt. They are erased only at a refill, or every deal would shift the queue.
    int taken_ = 0;
    /// How many pieces at the head of the queue did not come from the seed.
    int presetCount_ = 0;
    /// The last four pieces that were added to the queue, the latest first.
    std::array<PieceType, 4> lastFour_{PieceType::Z, PieceType::Z, PieceType::Z, PieceType::Z};
    bool hasDealt_ = false;
};

} // namespace fangkuai
