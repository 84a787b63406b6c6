#pragma once

#include "ai/bot/Planner.h"

// Simulated players of rising skill. The figures are estimates, not measurements of people.
namespace fangkuai::test {

/// Each technique includes those before it.
enum class Technique : std::uint8_t { StraightDrops, HoldAndTucks, Spins };

struct Abilities {
    std::string_view name;
    /// The time from a piece's appearance to the first key, when gravity leaves that much.
    Millis thinkingTime{};
    /// The shortest time to the first key, however hurried the player is.
    Millis reactionTime{};
    Millis keyInterval{};
    bot::SearchSettings settings{};
    /// One piece in this many lands a column beside its aim.
    int piecesForEachMisdrop = 1;
    Technique technique = Technique::StraightDrops;
    /// The boldest way of stacking that it knows.
    Aim ambition = Aim::Survive;
};

inline constexpr Abilities beginnerAbilities{
    .name = "beginner",
    .thinkingTime = Millis(1400),
    .reactionTime = Millis(500),
    .keyInterval = Millis(320),
    .settings = {.nodes = 100, .previews = 0, .carelessness = 400},
    .piecesForEachMisdrop = 15,
};

inline constexpr Abilities casualAbilities{
    .name = "casual",
    .thinkingTime = Millis(850),
    .reactionTime = Millis(400),
    .keyInterval = Millis(220),
    .settings = {.nodes = 100, .previews = 0, .carelessness = 300},
    .piecesForEachMisdrop = 25,
};

inline constexpr Abilities regularAbilities{
    .name = "regular",
    .thinkingTime = Millis(500),
    .reactionTime = Millis(280),
    .keyInterval = Millis(150),
    .settings = {.nodes = 300, .previews = 1, .carelessness = 250},
    .piecesForEachMisdrop = 40,
    .technique = Technique::HoldAndTucks,
    .ambition = Aim::StackCleanly,
};

inline constexpr Abilities goodAbilities{
    .name = "good",
    .thinkingTime = Millis(240),
    .reactionTime = Millis(160),
    .keyInterval = Millis(85),
    .settings = {.nodes = 1'000, .previews = 2, .carelessness = 100},
    .piecesForEachMisdrop = 100,
    .technique = Technique::Spins,
    .ambition = Aim::Attack,
};

inline constexpr std::array risingAbilities{beginnerAbilities, casualAbilities, regularAbilities, goodAbilities};

} // namespace fangkuai::test
