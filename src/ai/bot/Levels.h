#pragma once

#include "ai/bot/Pilot.h"
#include "ai/bot/Planner.h"

namespace fangkuai::bot {

/// How well and how fast the computer plays.
struct Skill {
    SearchSettings judgement{};
    Pace pace{};
    /// In place of the game's own: a weak opponent only tries to stay alive.
    std::optional<Aim> aim{};
};

inline constexpr Range<int> levelRange = Occupant::computerLevels;
inline constexpr Range<double> speedRange{0.5, 20};

/// An opponent for Versus. Both functions take a value out of range as the nearest in it.
Skill skillAtLevel(int level);
/// Full strength.
Skill skillAtSpeed(double piecesPerSecond);

} // namespace fangkuai::bot
