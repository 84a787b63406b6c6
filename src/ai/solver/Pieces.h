#pragma once

#include "game/core/Vocabulary.h"

#include <bit>
#include <span>

namespace fangkuai::solver {

/// A Supply packed into one word: up to 21 pieces of three bits each, the first in the lowest bits. The hold needs no
/// field of its own. It lets either of the first two pieces be played, and the other then stays first:
///
///     pieces     T I O S
///     after(0)   I O S        The T was played.
///     after(1)   T O S        The I was played, and the T is in the hold.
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
    /// Returns how many different pieces can be played now.
    [[nodiscard]] constexpr int choices() const { return code(1) == 0 || code(1) == code(0) ? 1 : 2; }
    /// Returns what is left once the piece at \a choice, 0 or 1, has been played.
    [[nodiscard]] constexpr Pieces after(int choice) const
    {
        return Pieces(bits_ >> (2 * width) << width | code(1 - choice));
    }
    /// Returns a key that is the same for either order of the first two pieces, since both allow the same play.
    [[nodiscard]] constexpr std::uint64_t key() const
    {
        return code(0) >= code(1) ? bits_ : bits_ >> (2 * width) << (2 * width) | code(0) << width | code(1);
    }

private:
    static constexpr int width = 3;

    constexpr explicit Pieces(std::uint64_t bits) : bits_(bits) {}

    /// Returns the piece's index plus 1, or 0 past the end.
    [[nodiscard]] constexpr std::uint64_t code(int index) const { return bits_ >> (index * width) & 7; }

    std::uint64_t bits_ = 0;
};

} // namespace fangkuai::solver
