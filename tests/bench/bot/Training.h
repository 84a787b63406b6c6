#pragma once

#include "bench/bot/Learner.h"
#include "bench/bot/NetworkFile.h"

#include <chrono>
#include <cstdio>

namespace fangkuai::test {

/// One move of self-play: the state before it, and how much a look one move ahead changed the network's judgement.
template <class Inputs>
struct Step {
    Inputs inputs;
    std::size_t output = 0;
    float estimate = 0;
    float surprise = 0;
    /// The share of the next step's correction that counts for this one. It is 0 after a random move or a top-out.
    float carry = 0;
};

/// Trains a network by temporal differences on the self-play of many \a Games, and writes it to \a path every minute.
/// It goes on from the network in that file, if there is one.
template <class Games>
bool train(const std::string& path, std::chrono::minutes length)
{
    using Network = typename Games::Network;
    using Clock = std::chrono::steady_clock;
    constexpr int gameCount = 512;
    constexpr int stepsInARow = 24;
    constexpr int batch = 1024;
    constexpr float firstRate = 1.5e-3F;
    constexpr float lastRate = 2e-5F;

    const auto network = std::make_unique<Network>();
    const Clock::time_point start = Clock::now();
    // The seeds are 64 scrambled bits, and so never the benchmarks' small ones.
    Random random(start.time_since_epoch().count());
    Learner<Network> learner = readNetwork(path, *network) ? Learner(*network) : Learner<Network>(random);
    Games games(*network, gameCount, random.next());
    std::vector<Step<typename Games::Inputs>> steps;

    for (std::chrono::minutes due(1); due <= length;) {
        learner.roundInto(*network);
        steps.clear();
        for (int game = 0; game < gameCount; ++game) {
            for (int count = 0; count < stepsInARow; ++count)
                steps.push_back(games.play(game));
            for (std::size_t index = steps.size() - 1; index-- > steps.size() - stepsInARow;)
                steps[index].surprise += steps[index].carry * steps[index + 1].surprise;
        }

        const float progress = std::min(std::chrono::duration<float>(Clock::now() - start) / length, 1.0F);
        games.setProgress(progress);
        for (int index = 0; index < std::ssize(steps); ++index) {
            std::swap(steps[index], steps[index + random.below(static_cast<int>(steps.size()) - index)]);
            const auto& step = steps[index];
            learner.learn(step.inputs.rows(), step.output,
                          [&](float output) { return Games::slopeAt(output, step.estimate + step.surprise); });
            if ((index + 1) % batch == 0)
                learner.step(std::lerp(firstRate, lastRate, progress));
        }

        if (Clock::now() - start >= due) {
            if (!writeNetwork(path, *network, Games::name()))
                return false;
            std::fprintf(stderr, "minute %d: %s\n", static_cast<int>(due++.count()), games.takeReport().c_str());
        }
    }
    return true;
}

} // namespace fangkuai::test
