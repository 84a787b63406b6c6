#pragma once

#include "ai/bot/Sparring.h"

#include <deque>

namespace fangkuai::test {

/// A state, and what a search from it found it to be worth.
struct Sample {
    bot::BoardState state;
    double value = 0;
};

/// Rivals in one search, all tried on the same further pieces, so that luck largely drops out of their differences.
using SampleGroup = std::vector<Sample>;

/// Plays on and on with whatever weights the evaluation has by then, and draws a group of samples from each position.
class SampleGenerator {
public:
    /// \a nodes is the budget of each search.
    SampleGenerator(RuleSet rules, const bot::Evaluation& evaluation, int nodes, std::uint64_t seed);

    /// Returns the samples from the next position. There may be none.
    SampleGroup next();

private:
    void startGame();
    void playOn();
    /// Lets the opponent or the barrage answer a move that \a sent rows, and returns the rows that come back.
    int answer(int sent);
    [[nodiscard]] std::optional<int> valueOf(const bot::BoardState& state, std::span<const Dealt> pieces,
                                             Random holes) const;

    RuleSet rules_;
    Aim aim_;
    bot::Evaluation evaluation_;
    int nodes_;
    Random random_;
    std::optional<Game> game_;
    /// All the pieces that the game deals.
    std::vector<Dealt> pieces_;
    bool rough_ = false;
    /// Defence is learnt in matches and under steady pressure.
    std::optional<Game> opponent_;
    std::optional<Barrage> barrage_;
    /// The rows that each of the last few moves was answered with.
    std::deque<int> received_;
};

/// Returns \a state as seen in a mirror, with S for Z and J for L.
bot::BoardState mirrored(const bot::BoardState& state);

} // namespace fangkuai::test
