#pragma once

#include "game/core/Vocabulary.h"

// The effects and the music share these basics of synthesis.
namespace fangkuai {

inline constexpr int sampleRate = 48'000;

constexpr int samplesIn(Millis duration)
{
    return static_cast<int>(duration.count() * sampleRate / 1000);
}

/// Returns the sine of an angle in turns, which must not be negative. Unlike std::sin, a polynomial can be vectorised.
constexpr float sineOfTurns(float turns)
{
    const float x = 1 - 2 * (turns - static_cast<float>(static_cast<int>(turns)));
    const float square = x * x;
    return x * (1 - square) * (3.1415191F + square * (-2.0248773F + square * (0.5174913F - square * 0.0636897F)));
}

} // namespace fangkuai
