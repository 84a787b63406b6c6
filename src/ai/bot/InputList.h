#pragma once

#include "game/core/Vocabulary.h"

#include <algorithm>
#include <bit>
#include <span>

namespace fangkuai::bot {

/// A whole number from 0 to size - 1, which chooses a row in a table of weights.
struct Index {
    int value = 0;
    int size = 1;

    /// Returns an index with one value for each combination of the two.
    friend constexpr Index operator*(Index outer, Index inner)
    {
        return {outer.value * inner.size + inner.value, outer.size * inner.size};
    }
};

/// All values that lie beyond an end of \a range share that end's index.
constexpr Index within(int value, Range<int> range)
{
    return {std::clamp(value, range.least, range.most) - range.least, range.most - range.least + 1};
}

constexpr Index upTo(int value, int most)
{
    return within(value, {0, most});
}

constexpr Index either(bool condition)
{
    return {condition ? 1 : 0, 2};
}

/// The rows of a Network that describe one thing. The tables lie one after the other, in the order of the calls.
template <std::size_t capacity>
class InputList {
public:
    /// The first table begins at \a firstRow.
    explicit InputList(int firstRow = 0) : end_(firstRow) {}

    /// Chooses a row of the next table.
    void add(Index index) { addIf(true, index); }
    /// Passes over the next table unless \a condition holds.
    void addIf(bool condition, Index index)
    {
        rows_[size_] = static_cast<std::uint16_t>(end_ + index.value);
        tableSizes_[size_] = static_cast<std::uint16_t>(index.size);
        size_ += condition ? 1 : 0;
        end_ += index.size;
    }
    /// Calls \a indexFor with the number of each set bit of \a bits. They all choose rows of the same table.
    template <class IndexFor>
    void addEach(std::uint32_t bits, IndexFor indexFor)
    {
        const int first = end_;
        for (; bits != 0; bits &= bits - 1) {
            add(indexFor(std::countr_zero(bits)));
            end_ = first;
        }
        end_ += indexFor(0).size;
    }

    [[nodiscard]] std::span<const std::uint16_t> rows() const { return std::span(rows_).first(size_); }
    /// Returns the size of the table that each of the rows() is from.
    [[nodiscard]] std::span<const std::uint16_t> tableSizes() const { return std::span(tableSizes_).first(size_); }
    /// Returns the row after the last table.
    [[nodiscard]] int end() const { return end_; }

private:
    std::array<std::uint16_t, capacity> rows_;
    std::array<std::uint16_t, capacity> tableSizes_;
    int size_ = 0;
    int end_;
};

} // namespace fangkuai::bot
