#pragma once

#include "core/Random.h"
#include "core/Rules.h"

namespace fangkuai {

/// A piece that is yet to appear.
struct Dealt {
    PieceType type = PieceType::I;
    int rotation = 0;

    friend bool operator==(Dealt, Dealt) = default;
};

/// The endless queue of pieces: first those that were asked for, then the seed's.
class Dealer {
public:
    Dealer(const Rules& rules, std::uint64_t seed, std::vector<Dealt> first = {});

    Dealt take();
    /// Only what the rules let a player see.
    [[nodiscard]] std::span<const Dealt> previews() const { return std::span(queue_).subspan(taken_, previews_); }
    /// Fresh bags follow \a pieces.
    void replaceQueue(std::vector<Dealt> pieces);
    [[nodiscard]] std::span<const Dealt> queue() const { return std::span(queue_).subspan(taken_); }

private:
    void refill();

    Rules::Deal deal_;
    int previews_;
    Random random_;
    std::vector<Dealt> queue_;
    /// Erased only at a refill, so that dealing from a long queue does not move all of it each time.
    int taken_ = 0;
};

} // namespace fangkuai
