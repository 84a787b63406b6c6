#pragma once

#include "ai/bot/Search.h"
#include "ai/coach/Problem.h"

namespace fangkuai::coach {

/// The nodes of the search for the best move. One that follows a single move gets half as many.
struct Budget {
    int nodes = 0;
};

inline constexpr Budget thorough{40'000};
/// What this one sees too does not hang on a long line.
inline constexpr Budget hasty{10'000};

/// A move, what should follow it, and how far it falls short of the best.
struct MoveRating {
    std::vector<Plan> plans{};
    int loss = 0;
};

/// Weighs the moves of one problem. Each answer depends on the problem, the budget and the question alone.
class MoveRater {
public:
    MoveRater(const Problem& problem, Budget budget, std::stop_token stop);

    /// False if no piece can be placed, or when stopped. Nothing may be asked then.
    [[nodiscard]] bool hasMove() const { return views_.front().best.has_value(); }

    /// \a plan need not be in the computer's reach.
    MoveRating rate(const Plan& plan);
    /// Of the moves that lose next to nothing, the one that asks least of the player.
    [[nodiscard]] MoveRating plainestOfTheBest() const;
    /// The same cells and spin, by whatever keys.
    [[nodiscard]] bool areAlike(const Plan& a, const Plan& b) const;

private:
    /// One sound way to look at the position. A move loses only what it loses in every view, and the first advises.
    struct View {
        std::unique_ptr<bot::Search> search;
        std::optional<bot::SearchResult> best{};
    };

    [[nodiscard]] std::vector<Plan> plainestPerfectClear() const;
    [[nodiscard]] std::optional<bot::SearchResult> bestInReach(std::vector<bot::Candidate> candidates, int nodes) const;
    [[nodiscard]] MoveRating rateIn(const View& view, const Plan& plan) const;
    [[nodiscard]] int lossIn(const View& view, const bot::SearchResult& result) const;
    [[nodiscard]] int difficultyOf(const Plan& plan) const;

    Position position_;
    Aim aim_;
    int valuePerPoint_;
    Budget budget_;
    std::stop_token stop_;
    /// Empty if none is in sight.
    std::vector<Plan> perfectClear_;
    std::vector<View> views_;
    std::vector<bot::Candidate> candidates_;
};

} // namespace fangkuai::coach
