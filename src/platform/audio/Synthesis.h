#pragma once

#include "game/core/Vocabulary.h"

// What effects and music are both made of.
namespace fangkuai {

inline constexpr int sampleRate = 48'000;

constexpr int samplesIn(Millis duration)
{
    return static_cast<int>(duration.count() * sampleRate / 1000);
}

/// Of an angle in whole turns, which must not be negative. Unlike std::sin, a polynomial lets loops be vectorised.
constexpr float sineOfTurns(float turns)
{
    const float x = 1 - 2 * (turns - static_cast<float>(static_cast<int>(turns)));
    const float square = x * x;
    return x * (1 - square) * (3.1415191F + square * (-2.0248773F + square * (0.5174913F - square * 0.0636897F)));
}

} // namespace fangkuai
