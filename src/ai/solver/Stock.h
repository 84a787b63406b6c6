#pragma once

#include "ai/solver/Pieces.h"

#include <algorithm>

namespace fangkuai::solver {

/// Pieces in no order, as a count of five bits for each type.
class Stock {
public:
    Stock() = default;
    explicit Stock(Pieces pieces)
    {
        for (int index = pieces.size() - 1; index >= 0; --index)
            counts_ += one(pieces[index]);
    }

    [[nodiscard]] int count(PieceType type) const { return static_cast<int>(counts_ >> (indexOf(type) * width) & 31); }
    [[nodiscard]] Stock with(PieceType type) const { return Stock(counts_ + one(type)); }
    [[nodiscard]] Stock without(PieceType type) const { return Stock(counts_ - one(type)); }
    /// Returns the larger count of each type.
    [[nodiscard]] Stock united(Stock other) const
    {
        std::uint64_t counts = 0;
        for (const PieceType type : allPieceTypes)
            counts += one(type) * std::max(count(type), other.count(type));
        return Stock(counts);
    }
    [[nodiscard]] std::uint64_t key() const { return counts_; }

private:
    static constexpr int width = 5;

    explicit Stock(std::uint64_t counts) : counts_(counts) {}

    static std::uint64_t one(PieceType type) { return std::uint64_t{1} << (indexOf(type) * width); }

    std::uint64_t counts_ = 0;
};

} // namespace fangkuai::solver
