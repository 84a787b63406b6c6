#pragma once

#include "ai/solver/Effort.h"
#include "ai/solver/Memo.h"
#include "ai/solver/Pieces.h"

namespace fangkuai::solver {

/// Pieces in no order, as a count of five bits for each type.
class Stock {
public:
    explicit Stock(Pieces pieces)
    {
        for (int index = pieces.size() - 1; index >= 0; --index)
            counts_ += one(pieces[index]);
    }

    [[nodiscard]] int count(PieceType type) const { return static_cast<int>(counts_ >> (indexOf(type) * width) & 31); }
    [[nodiscard]] Stock without(PieceType type) const
    {
        Stock rest = *this;
        rest.counts_ -= one(type);
        return rest;
    }
    [[nodiscard]] std::uint64_t key() const { return counts_; }

private:
    static constexpr int width = 5;

    static std::uint64_t one(PieceType type) { return std::uint64_t{1} << (indexOf(type) * width); }

    std::uint64_t counts_ = 0;
};

/// Answers an easier question than the search's: whether the pieces could fill the gaps like a jigsaw, in any order and
/// with no need to get there. A piece may be torn between its rows, because a row between them may be cleared first:
///
///     . S S
///     # # #      This row is cleared before the S locks.
///     S S .
///
/// Every perfect clear is such a tiling, so a "no" here spares the search.
class Tiler {
public:
    explicit Tiler(Effort& effort) : effort_(effort) {}

    /// \a gaps must split into fours.
    bool canFill(Gaps gaps, Stock stock);

private:
    Effort& effort_;
    Memo memo_;
};

} // namespace fangkuai::solver
