// Fits the weights of one aim so that a state's value foretells what a search from it will find.
// Each round looks one search further ahead than the last. For defence, longer tuning, a steeper penalty for height,
// and larger rewards for cancelling or for large attacks were each tried, and won no more games.
#include "ai/bot/FeatureScan.h"
#include "bench/bot/LeastSquares.h"
#include "bench/bot/SampleGenerator.h"
#include "bench/bot/WeightsFile.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;

namespace {

/// Earlier rounds judged by worse weights, but steady the fit.
constexpr double memory = 0.7;
constexpr double pullOfPrior = 60;

/// Only differences within a group count, for only they decide between moves.
void learn(LeastSquares& fit, const SampleGroup& group, const Evaluation& evaluation, const Weights& weights)
{
    const auto addFeatures = [&](LeastSquares::Inputs& inputs, const BoardState& state, double factor) {
        const FeatureScan scan(
            state, evaluation.aim(), evaluation.defends(), weights,
            [&](const int& weight, int count) { inputs[indexIn(weights, &weight)] += factor * count; });
    };
    const auto share = 1 / static_cast<double>(group.size());
    LeastSquares::Inputs minusMean;
    double meanValue = 0;
    for (const Sample& sample : group) {
        meanValue += share * sample.value;
        addFeatures(minusMean, sample.state, -share);
    }
    for (const Sample& sample : group) {
        LeastSquares::Inputs inputs = minusMean;
        addFeatures(inputs, sample.state, 1);
        fit.add(inputs, sample.value - meanValue);
    }
}

/// Returns the weights for clean stacking, with a rough value for T-spins.
Weights firstGuess()
{
    Weights weights = weightsFor(Aim::StackCleanly);
    weights.backToBack = 150;
    weights.hole = -40;
    weights.rowWithHoles = -80;
    weights.openHole = 150;
    weights.slot = {0, 200, 500, 0, 0, 200, 500, 800};
    return weights;
}

/// Returns the weights for defence, with a rough value for a back-to-back that builds toward a surge.
Weights firstGuessForLeague()
{
    Weights weights = defenceWeights;
    weights.backToBackLength = {0, 0, 60, 150, 300, 560};
    weights.surgeRow = 150;
    return weights;
}

struct Subject {
    std::string_view name;
    Aim aim;
    Weights start;
    /// These are set if the weights also mind garbage.
    std::optional<Rewards> defence{};
    RuleSet rules = rulesets::modern;
};

} // namespace

int main(int argc, char** argv)
{
    const std::vector<Subject> subjects{
        {"attack", Aim::Attack, firstGuess()},
        {"defence", Aim::Attack, firstGuess(), defenceRewards},
        {"league", Aim::Attack, firstGuessForLeague(), defenceRewards, rulesets::league},
        {"dig", Aim::Dig, digWeights},
        {"score", Aim::Score, scoreWeights},
    };
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const auto number = [&](std::size_t index) { return std::atoi(arguments[index].c_str()); };
    const auto subject = std::ranges::find(subjects, arguments.empty() ? "" : arguments[0], &Subject::name);
    if (arguments.size() != 5 || subject == subjects.end() || std::min({number(1), number(2), number(3)}) < 1) {
        std::fputs(
            "usage: tune-bot attack|defence|league|dig|score ROUNDS LESSONS NODES FILE (the numbers from 1 up)\n",
            stderr);
        return 2;
    }
    Weights weights = subject->start;
    const Evaluation evaluation =
        subject->defence ? Evaluation::defending(*subject->defence, weights) : Evaluation(subject->aim, weights);
    FlatWeights flat = std::bit_cast<FlatWeights>(weights);
    const std::vector<double> prior(flat.begin(), flat.end());

    // Games get seeds of 64 scrambled bits, and so never the benchmark's small ones. Other weights get other games.
    std::uint64_t seed = 0;
    for (const int weight : flat)
        seed = scramble(seed + weight);
    SampleGenerator generator(subject->rules, evaluation, number(3), seed);
    LeastSquares fit(flat.size());
    for (int round = 1; round <= number(1); ++round) {
        fit.fade(memory);
        for (int groups = 0; groups < number(2); ++groups) {
            SampleGroup group = generator.next();
            learn(fit, group, evaluation, weights);
            for (Sample& sample : group)
                sample.state = mirrored(sample.state);
            learn(fit, group, evaluation, weights);
        }
        std::ranges::transform(fit.solve(prior, pullOfPrior), flat.begin(),
                               [](double weight) { return static_cast<int>(std::lround(weight)); });
        weights = std::bit_cast<Weights>(flat);
        if (!(std::ofstream(arguments[4]) << sourceOf(weights, arguments[0] + "Weights") << std::flush)) {
            std::fprintf(stderr, "tune-bot: cannot write %s\n", arguments[4].c_str());
            return 1;
        }
        std::fprintf(stderr, "round %d written\n", round);
    }
}
