#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace fangkuai {

enum class Medal : std::uint8_t { Bronze, Silver, Gold, Jade, Diamond };
inline constexpr std::array allMedals{Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Jade, Medal::Diamond};

/// Holds what each medal takes, from bronze up. Depending on the game's Ranking, that is the least score, the longest
/// time in milliseconds, the least Grade, or the computer's level to beat.
using MedalFigures = std::vector<std::int64_t>;

} // namespace fangkuai
