#pragma once

#include "core/Catalog.h"

namespace fangkuai {

enum class Medal : std::uint8_t { Bronze, Silver, Gold };
inline constexpr std::array allMedals{Medal::Bronze, Medal::Silver, Medal::Gold};

/// What each medal takes, by the game's Ranking: the least score, the longest time in ms, or the level to beat.
using MedalFigures = std::array<std::int64_t, allMedals.size()>;

/// None where nothing is ranked. The levels of Versus share theirs.
std::optional<MedalFigures> medalFigures(GameKind kind, int variant);

} // namespace fangkuai
