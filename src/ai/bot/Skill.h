#pragma once

#include "ai/bot/Pilot.h"
#include "ai/bot/Planner.h"

namespace fangkuai::bot {

/// How well and how fast the computer plays.
struct Skill {
    SearchSettings search{};
    Pace pace{};
    /// If set, this replaces the game's own aim: a weak opponent only tries to stay alive.
    std::optional<Aim> aim{};
};

inline constexpr Range<double> speedRange{0.5, 20};

/// Returns full strength at the given speed, which is clamped to speedRange.
Skill skillAtSpeed(double piecesPerSecond);

} // namespace fangkuai::bot
