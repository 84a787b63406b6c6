#pragma once

#include <cstdint>

namespace fangkuai::people {

/// The kinds of player that the model tells apart.
enum class Strength : std::uint8_t { Casual, Regular, Strong };

/// Returns the strength of someone who has made that many rows of \a attack with that many \a pieces.
constexpr Strength strengthOf(int attack, int pieces)
{
    constexpr int leastRegular = 38;
    constexpr int leastStrong = 55;
    if (100 * attack >= leastStrong * pieces)
        return Strength::Strong;
    return 100 * attack >= leastRegular * pieces ? Strength::Regular : Strength::Casual;
}

} // namespace fangkuai::people
