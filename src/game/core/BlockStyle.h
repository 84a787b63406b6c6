#pragma once

#include <array>
#include <cstdint>

namespace fangkuai {

/// The ornament of the blocks.
enum class BlockStyle : std::uint8_t { Glaze, Blossom, Jade, Porcelain, Gilt };
inline constexpr std::array allBlockStyles{BlockStyle::Glaze, BlockStyle::Blossom, BlockStyle::Jade,
                                           BlockStyle::Porcelain, BlockStyle::Gilt};

/// Returns how many stars, of stages and lessons together, open \a style.
constexpr int starsToOpen(BlockStyle style)
{
    return std::array{0, 15, 45, 90, 150}[static_cast<std::size_t>(style)];
}

} // namespace fangkuai
