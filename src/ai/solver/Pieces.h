#pragma once

#include "game/core/Vocabulary.h"

#include <bit>
#include <span>

namespace fangkuai::solver {

/// Up to 21 pieces in one word. Thanks to the hold, either of the first two can be played, and the other stays first.
class Pieces {
public:
    static constexpr int most = 21;

    constexpr explicit Pieces(std::span<const PieceType> types)
    {
        for (std::size_t index = 0; index < types.size(); ++index)
            bits_ |= std::uint64_t{indexOf(types[index]) + 1} << (index * width);
    }

    [[nodiscard]] constexpr int size() const { return (static_cast<int>(std::bit_width(bits_)) + width - 1) / width; }
    [[nodiscard]] constexpr PieceType operator[](int index) const { return static_cast<PieceType>(code(index) - 1); }
    /// How many different pieces can be played now.
    [[nodiscard]] constexpr int choices() const { return code(1) == 0 || code(1) == code(0) ? 1 : 2; }
    /// What is left once the piece at \a choice, 0 or 1, has been played.
    [[nodiscard]] constexpr Pieces after(int choice) const
    {
        return Pieces(bits_ >> (2 * width) << width | code(1 - choice));
    }
    /// The same for either order of the first two.
    [[nodiscard]] constexpr std::uint64_t key() const
    {
        return code(0) >= code(1) ? bits_ : bits_ >> (2 * width) << (2 * width) | code(0) << width | code(1);
    }

private:
    static constexpr int width = 3;

    constexpr explicit Pieces(std::uint64_t bits) : bits_(bits) {}

    /// 0 past the end.
    [[nodiscard]] constexpr std::uint64_t code(int index) const { return bits_ >> (index * width) & 7; }

    std::uint64_t bits_ = 0;
};

} // namespace fangkuai::solver
