#pragma once

#include "ai/moves/Lanes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace fangkuai::bot {

struct NetworkShape {
    /// How many rows the tables of all inputs have together.
    std::size_t rowCount;
    std::size_t width;
    std::size_t hiddenUnits;
    std::size_t outputCount;
    /// The whole number that stands for 1 in the rows, and in the weights of the two later layers.
    int rowOne = 256;
    int weightOne = 1024;
    /// A hidden unit is divided by 2 to this power, so that the outputs fit an int.
    int hiddenShift = 10;
};

/// A small neural network. It adds up one row of weights for each input, and passes the sum through one hidden layer.
/// The weights are whole numbers, so that every platform gets the same outputs.
template <NetworkShape dimensions>
struct Network {
    static constexpr NetworkShape shape = dimensions;
    /// The output that stands for 1.
    static constexpr int outputOne = (shape.rowOne * shape.weightOne >> shape.hiddenShift) * shape.weightOne;

    using Sum = std::array<std::int16_t, shape.width>;
    using Outputs = std::array<int, shape.outputCount>;

    /// Returns \a sum with the \a chosen rows added. The first sum is the bias.
    [[nodiscard]] Sum plus(Sum sum, std::span<const std::uint16_t> chosen) const
    {
        // In a plain loop, the compiler would keep the sum in memory and not in registers.
        using Part = Lanes<std::int16_t, 32>;
        std::array<Part, shape.width / laneCount> parts;
        const auto add = [&](const std::int16_t* row) {
#pragma GCC unroll 4
            for (std::size_t part = 0; part < parts.size(); ++part)
                parts[part] = parts[part] + Part::loadedFrom(row + part * laneCount);
        };
        add(sum.data());
        for (const std::size_t row : chosen)
            add(&rows[row * shape.width]);
#pragma GCC unroll 4
        for (std::size_t part = 0; part < parts.size(); ++part)
            parts[part].storeIn(&sum[part * laneCount]);
        return sum;
    }

    [[nodiscard]] Outputs outputsOf(Sum sum) const
    {
        for (std::size_t index = 0; index < shape.width; ++index)
            sum[index] = sum[index] > 0 ? sum[index] : std::int16_t{0};
        std::array<int, shape.hiddenUnits> units;
        for (std::size_t unit = 0; unit < shape.hiddenUnits; ++unit) {
            int activation = hiddenBias[unit] * shape.weightOne;
            for (std::size_t index = 0; index < shape.width; ++index)
                activation += hidden[unit * shape.width + index] * sum[index];
            units[unit] = std::max(activation, 0) >> shape.hiddenShift;
        }
        Outputs outputs{};
        for (std::size_t which = 0; which < shape.outputCount; ++which) {
            for (std::size_t unit = 0; unit < shape.hiddenUnits; ++unit)
                outputs[which] += output[which * shape.hiddenUnits + unit] * units[unit];
        }
        return outputs;
    }

    alignas(64) std::array<std::int16_t, shape.rowCount * shape.width> rows;
    Sum bias;
    std::array<std::int16_t, shape.hiddenUnits * shape.width> hidden;
    /// These are in the unit of the rows.
    std::array<std::int16_t, shape.hiddenUnits> hiddenBias;
    std::array<std::int16_t, shape.outputCount * shape.hiddenUnits> output;
};

/// Returns \a unit times 2 to the power of \a exponent / \a one, to about one part in 300, with no floating point.
/// The power is kept between -8 and 8.
constexpr int timesPowerOfTwo(int unit, int exponent, int one)
{
    constexpr int bits = 12;
    constexpr int whole = 1 << bits;
    const int raised = std::clamp(exponent / (one / whole), -8 * whole, 8 * whole) + 8 * whole;
    const int fraction = raised % whole;
    // This parabola meets the curve at both ends of an octave, and twice in between.
    const int mantissa = whole + (fraction * (2689 + (fraction * 1407 >> bits)) >> bits);
    return static_cast<int>(std::int64_t{unit} * mantissa << raised / whole >> (bits + 8));
}

} // namespace fangkuai::bot
