#pragma once

#include <array>
#include <cstdint>

namespace fangkuai::people {

/// The weights of a small neural network. They are whole numbers, so that every platform guesses alike.
struct ModelWeights {
    /// The whole number that stands for 1.
    static constexpr int one = 64;
    /// How many rows the tables of all inputs have together.
    static constexpr std::size_t rowCount = 1498;
    static constexpr std::size_t width = 32;
    static constexpr std::size_t hiddenUnits = 16;

    std::array<std::int16_t, rowCount * width> rows;
    std::array<std::int16_t, width> bias;
    std::array<std::int16_t, hiddenUnits * width> hidden;
    std::array<std::int16_t, hiddenUnits> hiddenBias;
    std::array<std::int16_t, hiddenUnits> output;
};

extern const ModelWeights modelWeights;

} // namespace fangkuai::people
