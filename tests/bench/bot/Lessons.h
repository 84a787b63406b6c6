#pragma once

#include "ai/bot/Sparring.h"

#include <deque>

namespace fangkuai::test {

/// A standing, and what a search from it found it to be worth.
struct Example {
    bot::Standing standing;
    double value = 0;
};

/// Rivals in one search, all tried on the same further pieces, so that luck largely drops out of their differences.
using Lesson = std::vector<Example>;

/// Plays on and on with whatever weights the evaluation has by then, and draws a lesson from each position.
class Lessons {
public:
    /// \a nodes is the budget of each search.
    Lessons(const bot::Evaluation& evaluation, int nodes, std::uint64_t seed);

    /// It may be empty.
    Lesson next();

private:
    void startGame();
    void playOn();
    /// Lets the opponent or the barrage answer a move that \a sent rows, and returns the rows that come back.
    int answer(int sent);
    [[nodiscard]] std::optional<int> valueOf(const bot::Standing& standing, std::span<const Dealt> pieces,
                                             Random holes) const;

    Aim aim_;
    bot::Evaluation evaluation_;
    int nodes_;
    Random random_;
    std::optional<Game> game_;
    /// All that the game deals.
    std::vector<Dealt> pieces_;
    bool rough_ = false;
    /// Defence is learnt in matches and under steady pressure.
    std::optional<Game> opponent_;
    std::optional<Barrage> barrage_;
    /// The rows that each of the last few moves was answered with.
    std::deque<int> received_;
};

/// Seen in a mirror, with S for Z and J for L.
bot::Standing mirrored(const bot::Standing& standing);

} // namespace fangkuai::test
