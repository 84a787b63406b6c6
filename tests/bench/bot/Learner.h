#pragma once

#include "ai/bot/Network.h"
#include "game/core/Random.h"

#include <cmath>
#include <memory>
#include <vector>

namespace fangkuai::test {

/// Trains a bot::Network by gradient descent with Adam. It keeps the weights as floats, and rounds them on request.
template <class Network>
class Learner {
    static constexpr bot::NetworkShape shape = Network::shape;

public:
    explicit Learner(const Network& start)
    {
        forEachLayer(start, *weights_, [](std::int16_t whole, float& weight, float one) { weight = whole / one; });
    }

    /// Starts from small random weights.
    explicit Learner(Random random)
    {
        const auto fill = [&](std::span<float> weights, float most) {
            for (float& weight : weights)
                weight = most * static_cast<float>(random.below(2001) - 1000) / 1000;
        };
        fill(weights_->rows, 0.06F);
        weights_->bias.fill(0.2F);
        fill(weights_->hidden, 1.7F / std::sqrt(static_cast<float>(shape.width)));
        weights_->hiddenBias.fill(0.1F);
        fill(weights_->output, 0.05F);
    }

    /// Adds one sample to the next step. \a slopeAt gets the output, and returns the slope of the loss there.
    template <class SlopeAt>
    void learn(std::span<const std::uint16_t> inputs, std::size_t output, SlopeAt slopeAt)
    {
        const Layers& w = *weights_;
        Layers& slopes = *slopes_;
        Row sum = w.bias;
        for (const std::size_t row : inputs)
            addTo(sum.data(), &w.rows[row * shape.width], 1);
        for (float& value : sum)
            value = std::max(value, 0.0F);

        std::array<float, shape.hiddenUnits> units = w.hiddenBias;
        float result = 0;
        for (std::size_t unit = 0; unit < shape.hiddenUnits; ++unit) {
            float activation = 0;
            for (std::size_t index = 0; index < shape.width; ++index)
                activation += w.hidden[unit * shape.width + index] * sum[index];
            units[unit] = std::max(units[unit] + activation, 0.0F);
            result += w.output[output * shape.hiddenUnits + unit] * units[unit];
        }

        const float slope = slopeAt(result);
        Row slopeOfSum{};
        for (std::size_t unit = 0; unit < shape.hiddenUnits; ++unit) {
            if (units[unit] <= 0)
                continue;
            const float ofUnit = slope * w.output[output * shape.hiddenUnits + unit];
            slopes.hiddenBias[unit] += ofUnit;
            slopes.output[output * shape.hiddenUnits + unit] += slope * units[unit];
            addTo(&slopes.hidden[unit * shape.width], sum.data(), ofUnit);
            addTo(slopeOfSum.data(), &w.hidden[unit * shape.width], ofUnit);
        }
        for (std::size_t index = 0; index < shape.width; ++index)
            slopeOfSum[index] = sum[index] > 0 ? slopeOfSum[index] : 0;
        addTo(slopes.bias.data(), slopeOfSum.data(), 1);
        for (const std::size_t row : inputs)
            addTo(&slopes.rows[row * shape.width], slopeOfSum.data(), 1);
    }

    /// Moves the weights against the slopes of the samples since the last step.
    void step(float rate)
    {
        constexpr float decay = 0.002F;
        // Until the means of the squares have settled, they would make the steps too long.
        rate *= std::min(static_cast<float>(++steps_) / 2000, 1.0F);
        const auto update = [&](auto layer) {
            auto& weights = (*weights_).*layer;
            auto& slopes = (*slopes_).*layer;
            auto& means = (*means_).*layer;
            auto& squares = (*squares_).*layer;
            for (std::size_t index = 0; index < weights.size(); ++index) {
                means[index] += 0.1F * (slopes[index] - means[index]);
                squares[index] += 0.001F * (slopes[index] * slopes[index] - squares[index]);
                weights[index] -= rate * (means[index] / std::sqrt(squares[index] + 1e-8F) + decay * weights[index]);
                slopes[index] = 0;
            }
        };
        update(&Layers::rows);
        update(&Layers::bias);
        update(&Layers::hidden);
        update(&Layers::hiddenBias);
        update(&Layers::output);
    }

    void roundInto(Network& network) const
    {
        forEachLayer(network, *weights_, [](std::int16_t& whole, float weight, float one) {
            whole = static_cast<std::int16_t>(std::nearbyint(std::clamp(weight * one, -32000.0F, 32000.0F)));
        });
    }

private:
    using Row = std::array<float, shape.width>;

    struct Layers {
        alignas(64) std::array<float, shape.rowCount * shape.width> rows{};
        Row bias{};
        std::array<float, shape.hiddenUnits * shape.width> hidden{};
        std::array<float, shape.hiddenUnits> hiddenBias{};
        std::array<float, shape.outputCount * shape.hiddenUnits> output{};
    };

    static void addTo(float* __restrict sum, const float* __restrict row, float factor)
    {
        for (std::size_t index = 0; index < shape.width; ++index)
            sum[index] += factor * row[index];
    }

    /// Calls \a visit with each weight in both forms, and with the whole number that stands for 1 in its layer.
    static void forEachLayer(auto& network, Layers& layers, auto visit)
    {
        const auto visitAll = [&](auto& wholes, auto& weights, int one) {
            for (std::size_t index = 0; index < wholes.size(); ++index)
                visit(wholes[index], weights[index], static_cast<float>(one));
        };
        visitAll(network.rows, layers.rows, shape.rowOne);
        visitAll(network.bias, layers.bias, shape.rowOne);
        visitAll(network.hidden, layers.hidden, shape.weightOne);
        visitAll(network.hiddenBias, layers.hiddenBias, shape.rowOne);
        visitAll(network.output, layers.output, shape.weightOne);
    }

    std::unique_ptr<Layers> weights_ = std::make_unique<Layers>();
    std::unique_ptr<Layers> slopes_ = std::make_unique<Layers>();
    std::unique_ptr<Layers> means_ = std::make_unique<Layers>();
    std::unique_ptr<Layers> squares_ = std::make_unique<Layers>();
    int steps_ = 0;
};

} // namespace fangkuai::test
