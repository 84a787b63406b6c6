#pragma once

#include <array>
#include <cstdint>

namespace fangkuai {

enum class Medal : std::uint8_t { Bronze, Silver, Gold };
inline constexpr std::array allMedals{Medal::Bronze, Medal::Silver, Medal::Gold};

/// Holds what each medal takes. Depending on the game's Ranking, that is the least score, the longest time in
/// milliseconds, the least Grade, or the computer's level to beat.
using MedalFigures = std::array<std::int64_t, allMedals.size()>;

} // namespace fangkuai
