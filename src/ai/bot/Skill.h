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
    /// Whether it takes the strongest evaluation that there is. The animals keep to the weights, which their places on
    /// the ladder were measured with.
    bool isAtFullStrength = false;

    /// Returns the evaluation for a \a position in a game that is played for \a gameAim.
    [[nodiscard]] Evaluation evaluationFor(Aim gameAim, const Position& position) const;
};

inline constexpr Range<double> speedRange{0.5, 20};

/// Returns full strength under the \a rules at the given speed, which is clamped to speedRange.
Skill skillAtSpeed(double piecesPerSecond, RuleSet rules = rulesets::modern);

} // namespace fangkuai::bot
